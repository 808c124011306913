# cmake -DSOURCE=... -DBUILT=... -DEMSCRIPTEN=... -DSITE=... -P site.cmake: lays out the folder that a static host serves.
set(share ${BUILT}/share/second-guess)
set(page ${CMAKE_CURRENT_LIST_DIR}/page)
file(REMOVE_RECURSE ${SITE})

# The music and the fonts for players' names are fetched when they are needed. The rest is the first download.
file(GLOB_RECURSE first RELATIVE ${BUILT} ${share}/* ${BUILT}/bin/second-guess.*)
# A piece of music is named after its score, and an effect is not.
file(GLOB scores RELATIVE ${SOURCE}/assets/sound ${SOURCE}/assets/sound/*.toml)
list(TRANSFORM scores REPLACE "(.*)\\.toml" "${share}/sound/\\1.ogg")
file(GLOB music ${scores})
file(GLOB name_fonts ${share}/fonts/[0-9a-f]*-*.otf)
file(COPY ${music} DESTINATION ${SITE}/share/sound)
file(COPY ${name_fonts} DESTINATION ${SITE}/share/fonts)
foreach(file ${music} ${name_fonts})
    file(RELATIVE_PATH file ${BUILT} ${file})
    list(REMOVE_ITEM first ${file})
endforeach()
execute_process(COMMAND tar --create --format=ustar --mtime=@0 --owner=0 --group=0 ${first}
    COMMAND gzip --best OUTPUT_FILE ${SITE}/game.pack WORKING_DIRECTORY ${BUILT} COMMAND_ERROR_IS_FATAL ANY)

file(SIZE ${SITE}/game.pack pack_bytes)
file(MD5 ${SITE}/game.pack pack_hash)
configure_file(${page}/index.html ${SITE}/index.html @ONLY)
file(GLOB scripts ${page}/*.js)
file(COPY ${scripts} ${page}/page.css ${share}/art/icon.svg ${share}/fonts/display.otf ${SOURCE}/LICENSE
    ${SOURCE}/third_party/NOTICES DESTINATION ${SITE})
foreach(side player machine)
    file(COPY_FILE ${share}/art/hands/${side}/rock.svg ${SITE}/${side}.svg)
endforeach()

# The program holds these libraries and fonts, so their licences go with it.
file(MAKE_DIRECTORY ${SITE}/licences)
foreach(package libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libfreetype-dev libharfbuzz-dev libfribidi-dev
        libpixman-1-dev libsodium-dev fonts-league-spartan fonts-noto-cjk fonts-noto-core fonts-symbola)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${SITE}/licences/${package}.txt)
endforeach()
file(COPY_FILE ${EMSCRIPTEN}/LICENSE ${SITE}/licences/emscripten.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT ${SITE}/licences/musl.txt)
