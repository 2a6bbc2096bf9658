#!/bin/sh
# Makes the embedded fonts again. It needs fontTools, and Debian's fonts-inter and
# fonts-jetbrains-mono.
set -eu
cd "$(dirname "$0")"

latin=20-7E,A0-24F,250-2FF,300-36F,1E00-1EFF
greek=370-3FF,1F00-1FFF
cyrillic=400-52F
# Punctuation, sub- and superscripts, currencies, arrows, mathematics and a few signs.
signs=2000-206F,2070-209F,20A0-20BF,2100-214F,2190-21FF,2200-22FF,25A0-25FF,2605,2606,2713,2717

subset() {
    pyftsubset "$1" --output-file="$2" --unicodes="$latin,$greek,$cyrillic,$signs" \
        --layout-features="$3" --no-hinting --name-IDs='*'
}

# The digits become the tabular ones, so that a counter holds still.
inter=$(mktemp)
trap 'rm "$inter"' EXIT
python3 - /usr/share/fonts/opentype/inter/Inter-SemiBold.otf "$inter" <<'END'
import sys
from fontTools.ttLib import TTFont

font = TTFont(sys.argv[1], recalcTimestamp=False)
for table in font["cmap"].tables:
    for digit in set(b"0123456789") & set(table.cmap):
        table.cmap[digit] = f"uni{0xE071 + digit - ord('0'):04X}"
font.save(sys.argv[2])
END
subset "$inter" Inter-SemiBold-subset.otf kern,mark,mkmk
subset /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-SemiBold.ttf \
    JetBrainsMono-SemiBold-subset.ttf mark,mkmk
