// A player's gamecontrollerdb.txt, as people save it.
#include "platform/pad_mappings.hpp"

#include <gmock/gmock.h>

#include "platform/sdl.hpp"

namespace sg {
namespace {

std::string mapping_for(const char* guid) {
    const Owned<char, SDL_free> mapping(
        SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid)));
    return mapping ? mapping.get() : "";
}

TEST(PadMappings, OursAreAddedOthersPassedOverAndBadLinesNumbered) {
    const Subsystem pads(SDL_INIT_GAMECONTROLLER);
    EXPECT_THAT(add_pad_mappings("# mine\n"
                                 " 03000000091200000A00000000000000 ,Old Pad, A:B1, b:b0, Platform:Linux,\n"
                                 "\n"
                                 "03000000091200000b00000000000000,Other,a:b1,platform:Windows,\n"
                                 "my pad,Broken,a:b1\n"
                                 "03000000091200000c00000000000000,Plain,a:b2"),
                testing::ElementsAre(5));
    EXPECT_THAT(mapping_for("03000000091200000a00000000000000"), testing::HasSubstr("Old Pad,a:b1,b:b0"));
    EXPECT_EQ(mapping_for("03000000091200000b00000000000000"), "");
    EXPECT_THAT(mapping_for("03000000091200000c00000000000000"), testing::HasSubstr("a:b2"));
}

TEST(PadMappings, OfTwoThatDependOnAHintTheOneThatItSelectsIsUsed) {
    const Subsystem pads(SDL_INIT_GAMECONTROLLER);
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    EXPECT_THAT(
        add_pad_mappings(
            "03000000091200000d00000000000000,Pad,a:b1,Hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,B:B0,\n"
            "03000000091200000d00000000000000,Pad,a:b0,b:b1,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"),
        testing::IsEmpty());
    EXPECT_THAT(mapping_for("03000000091200000d00000000000000"), testing::ContainsRegex("a:b1,.*b:b0"));
}

}  // namespace
}  // namespace sg
