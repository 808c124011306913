# The programs' icon and manifest, and the zip.
set(svg ${PROJECT_SOURCE_DIR}/assets/art/icon.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/icon.ico)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
foreach(size 16 32 48 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${svg} VERBATIM
        COMMAND rsvg-convert --width ${size} --height ${size} --output ${size}.png ${svg})
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} VERBATIM COMMAND icotool --create --output ${icon} ${pictures})

configure_file(program.rc.in program.rc @ONLY)
add_library(sg_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_custom_target(product DEPENDS second-guess second-guess-lab)

install(TARGETS second-guess second-guess-lab DESTINATION .)
install(TARGETS draw-svg DESTINATION lib)
install(FILES ${openssl_libraries} DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/second-guess/ DESTINATION assets)
set(fonts /usr/share/fonts/opentype)
install(FILES ${fonts}/league-spartan/LeagueSpartan-SemiBold.otf ${fonts}/league-spartan/LeagueSpartan-ExtraBold.otf
    ${fonts}/noto/NotoSansCJK-Bold.ttc DESTINATION fonts)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

# NOTICES has the licences of what every build contains. The rest are shared libraries and fonts on Linux.
set(licences
    second-guess ${PROJECT_SOURCE_DIR}/LICENSE
    NOTICES ${PROJECT_SOURCE_DIR}/third_party/NOTICES
    SDL2 ${SG_SOURCES}/libsdl2/LICENSE.txt
    SDL2-hidapi ${SG_SOURCES}/libsdl2/src/hidapi/LICENSE-orig.txt
    SDL2-yuv2rgb ${SG_SOURCES}/libsdl2/src/video/yuv2rgb/LICENSE
    SDL2_image ${SG_SOURCES}/libsdl2-image/LICENSE.txt
    SDL2_mixer ${SG_SOURCES}/libsdl2-mixer/LICENSE.txt
    FreeType ${SG_SOURCES}/freetype/docs/FTL.TXT
    HarfBuzz ${SG_SOURCES}/harfbuzz/COPYING
    FriBidi ${SG_SOURCES}/fribidi/COPYING
    pixman ${SG_SOURCES}/pixman/COPYING
    libsodium ${SG_SOURCES}/libsodium/LICENSE
    OpenSSL /usr/share/common-licenses/Apache-2.0
    MinGW-w64 /usr/share/doc/mingw-w64-common/copyright
    League-Spartan /usr/share/doc/fonts-league-spartan/copyright
    Noto-Sans-CJK /usr/share/doc/fonts-noto-cjk/copyright)
while(licences)
    list(POP_FRONT licences name file)
    install(FILES ${file} DESTINATION licences RENAME ${name}.txt)
endwhile()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME second-guess-${PROJECT_VERSION}-windows)
include(CPack)
