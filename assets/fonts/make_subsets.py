"""Makes the subsets of Noto Sans SC and of Hack that are in this folder.

Usage: python3 make_subsets.py NotoSansCJK-Regular.ttc Hack-Regular.ttf

It needs fonttools. Debian has the two fonts in fonts-noto-cjk and
fonts-hack-ttf.
"""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
# The position of the Simplified Chinese font in the collection.
SIMPLIFIED_CHINESE = 2


def common_chinese_characters() -> str:
    """The 6,763 characters of GB 2312, and its punctuation."""
    characters = ""
    for row in [0xA1, 0xA3, *range(0xB0, 0xF8)]:
        for column in range(0xA1, 0xFF):
            characters += bytes([row, column]).decode("gb2312", "ignore")
    return characters


def make_subset(font: str, name: str, options: list[str]) -> None:
    output = f"--output-file={FOLDER / name}"
    command = ["pyftsubset", font, output, "--no-hinting", *options]
    subprocess.run(command, check=True)


def main() -> None:
    noto, hack = sys.argv[1:]
    make_subset(noto, "NotoSansSC-Regular.otf", [
        f"--font-number={SIMPLIFIED_CHINESE}",
        f"--text={common_chinese_characters()}",
        # The other features hold the forms for other regions.
        "--layout-features=kern",
    ])
    # Latin, arrows, and the boxes and blocks with which mazes are drawn.
    ranges = "20-7e,a0-ff,2010-2027,2190-2193,2500-25ff"
    make_subset(hack, "Hack-Regular.ttf", [f"--unicodes={ranges}"])


if __name__ == "__main__":
    main()
