"""`gridhall solve`: solve a maze file with no server."""
