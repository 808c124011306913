# Cuts the installed fonts down to what a page should fetch. platform/font_files.cpp reads them.
set(fonts ${PROJECT_BINARY_DIR}/share/second-guess/fonts)
set(spartan /usr/share/fonts/opentype/league-spartan/LeagueSpartan)
set(cjk /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc)
set(noto /usr/share/fonts/truetype/noto/NotoSans)
set(simplified --face-index=2)
set(traditional --face-index=3)
set(cut_fonts)

# sg_cut_font(NAME FILE HB-SUBSET-OPTION... [DEPENDS file])
macro(sg_cut_font name file)
    cmake_parse_arguments(arg "" "DEPENDS" "" ${ARGN})
    add_custom_command(OUTPUT ${fonts}/${name}.otf DEPENDS ${file} ${arg_DEPENDS} VERBATIM
        COMMAND hb-subset ${file} --output-file=${fonts}/${name}.otf --no-hinting --notdef-outline
            ${arg_UNPARSED_ARGUMENTS})
    list(APPEND cut_fonts ${fonts}/${name}.otf)
endmacro()

sg_cut_font(text ${spartan}-SemiBold.otf --unicodes=*)
sg_cut_font(display ${spartan}-ExtraBold.otf --unicodes=*)

# Each Chinese font has the letters of every text but the other script's, and the names of the languages.
file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/text/*.toml ${PROJECT_SOURCE_DIR}/assets/rules/*.toml)
foreach(script Hans Hant)
    string(REGEX REPLACE "${script}" "" other "HansHant")
    add_custom_command(OUTPUT ${script}.txt DEPENDS ${texts} VERBATIM
        COMMAND grep --no-filename --invert-match "^[^=]*zh-${other}\"\\? *=" ${texts} > ${script}.txt)
endforeach()
sg_cut_font(zh-Hans ${cjk} ${simplified} --layout-features= --text-file=Hans.txt DEPENDS Hans.txt)
sg_cut_font(zh-Hant ${cjk} ${traditional} --layout-features= --text-file=Hant.txt DEPENDS Hant.txt)

# For players' names. Each of these is named after its range of letters, and fetched when a name needs it.
set(later)
macro(sg_later_font range file)
    sg_cut_font(${range} ${file} --unicodes=${range} ${ARGN})
    string(APPEND later "${range}\n")
endmacro()
sg_later_font(0080-052f ${noto}-Bold.ttf)
sg_later_font(1e00-20bf ${noto}-Bold.ttf)
sg_later_font(0590-05ff ${noto}Hebrew-Bold.ttf)
sg_later_font(0600-06ff ${noto}Arabic-Bold.ttf)
sg_later_font(0900-097f ${noto}Devanagari-Bold.ttf)
sg_later_font(0e00-0e7f ${noto}Thai-Bold.ttf)
foreach(range 2100-2bff 1f000-1faff)
    sg_later_font(${range} /usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf)
endforeach()
foreach(range 3000-33ff 3400-4dbf 4e00-5bff 5c00-69ff 6a00-77ff 7800-85ff 8600-93ff 9400-9fff ac00-d7af ff00-ffef)
    sg_later_font(${range} ${cjk} ${simplified} --layout-features=)
endforeach()
file(CONFIGURE OUTPUT ${fonts}/later.txt CONTENT "${later}")

add_custom_target(sg_fonts DEPENDS ${cut_fonts})
