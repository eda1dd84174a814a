/** The tab's icon, whose hashed address only the built page knows. */
export function Logo() {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  return <img class="logo" src={icon?.href} alt="" />;
}
