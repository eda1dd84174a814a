import re

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, play, prompt_is, put, resign, stones_are, two_players
from tests.e2e.pages import drop_in_the_first_frame, room_code, unfold

TWO_GAMES = """(;GM[4]SZ[15]PB[Ann]PW[Bob];B[hh];W[hg])
(;GM[4]SZ[9]PB[<i>Cat</i>]PW[Dan]RE[W+]
;B[aa];W[ai];B[ba];W[bi];B[ca];W[ci];B[da];W[di];B[ea])"""


@pytest.fixture
def server(common_server):
    return common_server


async def paste(page, text):
    await page.get_by_label("Or paste it").fill(text)
    await button(page, "Open").click()


async def test_a_game_is_downloaded_in_each_format_and_opened_again(person):
    ann, bob = await two_players(person)
    await play([ann, bob], "h8 i9 g7")
    await resign(bob)
    await button(ann, "More").click()
    await bob.goto("/")
    for name in "SGF", "PSQ", "Move string":
        async with ann.expect_download() as download:
            await button(ann, name).click()
        await unfold(bob, "gomoku")
        saved_as = (await download.value).suggested_filename
        assert re.fullmatch(r"\w+-\w+-20\d\d-\d\d-\d\d\.(sgf|psq|txt)", saved_as)
        await button(bob, "Open a record…").click()
        await bob.get_by_label("Choose a file").set_input_files(await (await download.value).path())
        await stones_are(bob, black="h8 g7", white="i9")
        await bob.keyboard.press("Escape")

    await ann.keyboard.press("Escape")
    await button(ann, "Previous move").click()
    await button(ann, "More").click()
    await button(ann, "Play on after move 2").click()
    await prompt_is(ann, "Waiting for an opponent")
    await stones_are(ann, black="h8", white="i9")


async def test_a_format_that_cannot_hold_the_game_says_why(person):
    ann = await person()
    await unfold(ann, "gomoku")
    await ann.get_by_role("button", name="Classic").click()
    await button(ann, "Play both sides").click()
    await prompt_is(ann, "White to move")
    await put(ann, "h8")
    await button(ann, "More").click()
    await button(ann, "PSQ").click()
    await expect(ann.get_by_role("alert")).to_contain_text("white")


async def test_a_dropped_file_is_reviewed_game_by_game_and_played_on(person):
    ann = await person(phone=True)
    dropped = await ann.evaluate_handle(
        """text => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], "club.sgf"));
          return transfer;
        }""",
        TWO_GAMES,
    )
    await unfold(ann, "gomoku")
    await button(ann, "New game").dispatch_event("drop", {"dataTransfer": dropped})
    await stones_are(ann, black="h8", white="h9")
    await ann.keyboard.press("ArrowLeft")
    await stones_are(ann, black="h8", white="")

    games = ann.get_by_role("combobox", name="Game")
    await games.select_option(label="2. <i>Cat</i> – Dan (9 moves)")
    await stones_are(ann, black="a9 b9 c9 d9 e9")
    await expect(ann.get_by_text("Black wins: five in a row")).to_be_visible()
    await expect(ann.get_by_role("dialog").locator(".note")).to_have_count(1)

    await button(ann, "Play on after move 8").click()
    await room_code(ann)
    await button(ann, "Play both sides").click()
    await prompt_is(ann, "Black to move")
    await put(ann, "e9")
    await prompt_is(ann, "Black wins: five in a row")


async def test_a_file_dropped_in_the_first_frame_is_opened(person):
    ann = await person(None)
    await drop_in_the_first_frame(ann, ".gomoku-open", "h8i9")
    await ann.goto("/")
    await unfold(ann, "gomoku")
    await stones_are(ann, black="h8", white="i9")


async def test_a_broken_paste_is_kept_with_its_reason_and_the_rule_can_be_changed(person):
    ann = await person()
    await unfold(ann, "gomoku")
    await button(ann, "Open a record…").click()
    await paste(ann, "h8 i9\nj?")
    await expect(ann.get_by_role("alert")).to_contain_text("ine 2")
    await expect(ann.get_by_label("Or paste it")).to_have_value("h8 i9\nj?")
    huge = {"name": "film.sgf", "mimeType": "text/plain", "buffer": bytes(2**23 + 1)}
    await ann.get_by_label("Choose a file").set_input_files(huge)
    await expect(ann.get_by_role("alert")).to_contain_text("too large")

    await paste(ann, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1")
    await expect(ann.get_by_text("Black wins: five in a row")).to_be_visible()
    await expect(ann.get_by_text("names no rule. Judged as: Freestyle")).to_be_visible()
    await ann.get_by_role("combobox", name="Rule").select_option("standard")
    await expect(ann.get_by_text("No result")).to_be_visible()
    await expect(ann.get_by_text("names no rule")).to_have_count(0)


async def test_a_large_collection_is_searched_by_player(person):
    ann = await person()
    games = "Club=[Ada,Ben,+,888899,,,]\n" + "Club=[Cy,Di,+,8899,,,]\n" * 11_000
    games += "Cup=[Eve,Jüri,+,1122,,,]\n"
    await unfold(ann, "gomoku")
    await button(ann, "Open a record…").click()
    file = {"name": "club.bdt", "mimeType": "text/plain", "buffer": games.encode("utf-16")}
    await ann.get_by_label("Choose a file").set_input_files(file)
    await expect(ann.get_by_role("alert")).to_contain_text("already has a stone")
    await ann.get_by_label("Find a player").fill("JURI eve")
    listed = ann.get_by_role("combobox", name="Game")
    await expect(listed.locator("option")).to_have_text(["1 game", "11002. Eve – Jüri (2 moves)"])
    await ann.keyboard.press("Enter")
    await stones_are(ann, black="a1", white="b2")
    await expect(ann.get_by_role("alert")).to_have_count(0)


async def test_a_binary_file_is_opened_and_lines_are_read_either_way(person):
    ann = await person()
    await unfold(ann, "gomoku")
    await button(ann, "Open a record…").click()
    file = {"name": "game.pos", "mimeType": "application/octet-stream", "buffer": b"\2\x70\0"}
    await ann.get_by_label("Choose a file").set_input_files(file)
    await stones_are(ann, black="h8", white="a15")
    await ann.keyboard.press("Escape")

    await button(ann, "Open a record…").click()
    await paste(ann, "ｈ８ ｉ９\ng7 f6")
    await stones_are(ann, black="h8 g7", white="i9 f6")
    await button(ann, "Split by line").click()
    await stones_are(ann, black="h8", white="i9")
