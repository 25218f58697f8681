"""Every colour of the deck. The parts use these names and never a number."""

COMMON = {
    "none": "none",
    "black": "#000000",
    "white": "#FFFFFF",
    "paper": "#FCFAF5",
    "edge": "#8C887E",
    "ink": "#1A1D24",
    "red": "#C0182B",
    "line": "#21181C",
    "table": "#17493B",
    "table-light": "#26735C",
    "gold": "#E3B24F",
    "gold-light": "#F8E09A",
    "gold-dark": "#AE7726",
    "gold-faint": "#E2CC9A",
    "ivory": "#F9EDCB",
    "steel": "#A9BAD2",
    "steel-light": "#E9EFF6",
    "steel-dark": "#667C9F",
    "leaf": "#4E9560",
    "leaf-light": "#A3D098",
    "rose": "#F29CA8",
    "rose-light": "#FDDADA",
    "rose-dark": "#D2506A",
    "ruby": "#D21F38",
    "sapphire": "#3F74C9",
    "jade": "#2AA58D",
    "violet": "#8E7FD6",
    "wood": "#96592B",
    "buff": "#D9B27C",
    "jet": "#1F1B24",
    "jet-light": "#625C74",
    "grey": "#9B9FAE",
    "snow": "#F0EFEC",
    "flax": "#F0CD78",
    "ginger": "#CF6A28",
    "ginger-light": "#F2A458",
    "chestnut": "#5E3320",
    "chestnut-light": "#AE764C",
}


def _named(names: str, rows: dict[str, str]) -> dict[str, dict[str, str]]:
    return {key: dict(zip(names.split(), row.split(), strict=True)) for key, row in rows.items()}


SUITS = _named(
    "panel glow robe deep tint",
    {
        "S": "#151A36 #2C386C #3C5CA6 #1D2750 #A9BFE6",
        "H": "#620D28 #8A1838 #D02440 #7C0F26 #F6B3B8",
        "C": "#0F2C2E #205654 #237F78 #11403F #A0D3BF",
        "D": "#7E2A0B #AC4A13 #E2552A #6B1F12 #FAD09A",
    },
)

SKINS = _named(
    "skin shade crease blush lip iris",
    {
        "pale": "#F8E4D4 #E6C0AB #A9705C #F4CCBE #B8324A #4C6C96",
        "fair": "#FADCC2 #EBB898 #AE6A4C #F6BBA6 #D24650 #3F7A5E",
        "ruddy": "#F6CBA8 #E5A47E #A35A3C #F0A088 #C2504A #3E6FA0",
        "warm": "#F4D6B6 #E0B48E #9F6A48 #F1BBA2 #C42C38 #3A2418",
        "olive": "#DDAB7A #C28A58 #7E4C2A #DA976C #A8503E #4A2A16",
        "brown": "#B97C50 #9A5F38 #5A3018 #BC6C48 #8E3A30 #33190E",
        "dark": "#9E6843 #7E4C2E #3C1E10 #A86040 #6A3026 #2A140A",
    },
)

TWO_COLOURS = {"C": COMMON["ink"], "D": COMMON["red"], "H": COMMON["red"], "S": COMMON["ink"]}
# One more warm and one more cool colour, so that a run still reads as alternating.
FOUR_COLOURS = {"C": "#1D4E9E", "D": "#B45309"}
