// The whole game among what a desktop does: other layouts, the focus, the window, the screen saver, odd pads.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include "app/rig.hpp"

namespace {

// What the game has asked of SDL's text input, which the dummy display does not show.
struct TextInputSpy {
    bool has_screen_keyboard = false;
    int starts = 0;
    SDL_Rect field{};
} text_input_spy;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these take the place of SDL's own
SDL_bool SDL_HasScreenKeyboardSupport() {
    return text_input_spy.has_screen_keyboard ? SDL_TRUE : SDL_FALSE;
}
void SDL_SetTextInputRect(const SDL_Rect* rect) {
    text_input_spy.field = *rect;
}
void SDL_StartTextInput() {
    text_input_spy.starts += 1;
    reinterpret_cast<void (*)()>(dlsym(RTLD_NEXT, "SDL_StartTextInput"))();
}
// NOLINTEND(readability-identifier-naming)

namespace sg {
namespace {

void tap_keysym(Rig& rig, SDL_Keysym keysym) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{};
        event.key = {.type = type, .keysym = keysym};
        SDL_PushEvent(&event);
    }
    rig.frame();
}

void push_window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
    SDL_PushEvent(&event);
}

SDL_Window* window_of(Rig& rig) {
    return SDL_RenderGetWindow(rig.game().window().renderer());
}

// Has no mapping. Its lever is a hat, and its third axis is a trigger. SDL closes it when the game ends.
class VirtualStick {
public:
    explicit VirtualStick(Rig& rig) : rig_(rig) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_ARCADE_STICK,
                                                  .naxes = 3,
                                                  .nbuttons = 8,
                                                  .nhats = 1,
                                                  .vendor_id = 0x1209,
                                                  .product_id = 0x0001,
                                                  .name = "Stick, deluxe",
                                                  .userdata = this,
                                                  .Update = rest_trigger};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        rig_.frame();
    }
    void tap(std::initializer_list<int> buttons) {
        for (const int button : buttons)
            for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(joystick_, button, static_cast<Uint8>(state));
                rig_.wait(0.05);
            }
    }
    void push(int direction) {
        for (const int state : {direction, SDL_HAT_CENTERED}) {
            SDL_JoystickSetVirtualHat(joystick_, 0, static_cast<Uint8>(state));
            rig_.frame();
        }
    }
    void move(int axis, std::initializer_list<int> values) {
        for (const int value : values) {
            SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value));
            rig_.frame();
        }
    }

private:
    // SDL takes an axis to rest where it is as the stick is opened.
    static void rest_trigger(void* stick) {
        if (static_cast<VirtualStick*>(stick)->joystick_ != nullptr) return;
        SDL_Joystick* opening = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(0));
        SDL_JoystickSetVirtualAxis(opening, 2, SDL_JOYSTICK_AXIS_MIN);
    }

    Rig& rig_;
    SDL_Joystick* joystick_ = nullptr;
};

TEST(Desktop, ItsShortcutsThrowNothing) {
    Rig rig;
    tap_keysym(rig, {SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL});
    tap_keysym(rig, {SDL_SCANCODE_1, SDLK_1, KMOD_LGUI});
    EXPECT_EQ(rig.match().rounds, 0);
    tap_keysym(rig, {SDL_SCANCODE_1, SDLK_1, KMOD_NUM | KMOD_CAPS});
    EXPECT_EQ(rig.match().rounds, 1);
}

TEST(Desktop, WithCapsLockAndEscSwappedTheKeyKnownAsEscGoesBack) {
    Rig rig({.place = route::Settings{}});
    tap_keysym(rig, {SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK});
    EXPECT_EQ(rig.scene(), "settings");
    tap_keysym(rig, {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE});
    EXPECT_EQ(rig.scene(), "title");
}

TEST(Desktop, CtrlVPastesFromItsClipboard) {
    Rig rig({.place = route::SeedEntry{}});
    SDL_SetClipboardText("2718\n");
    tap_keysym(rig, {SDL_SCANCODE_V, SDLK_v, KMOD_RCTRL});
    rig.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(rig.game().session().gauntlet().view().setup.seed, 2718U);
}

TEST(Desktop, TheClickAndTheKeyThatBringTheFocusBackThrowNothing) {
    Rig rig;
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.wait(1);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.click(640, 660);
    for (const bool repeat : {false, true, true}) {
        push_key(SDL_SCANCODE_1, true, repeat);
        rig.wait(0.04);
    }
    rig.wait(1);
    EXPECT_EQ(rig.match().rounds, 0);
    rig.click(640, 660);
    EXPECT_EQ(rig.match().rounds, 1);
}

TEST(Desktop, TheScreenSaverIsKeptOffOnlyForAWhileAfterAPadIsUsed) {
    Rig rig({.place = route::Settings{}});
    VirtualPad pad;
    rig.frame();
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    rig.press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig.frame(170);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    rig.frame(20);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST(Desktop, TheWindowOpensWhereItWasLeftUnlessItsFileIsDamaged) {
    Rig rig;
    rig.resize(800, 500);
    SDL_SetWindowPosition(window_of(rig), 30, 40);
    rig.relaunch();
    int x = 0;
    int y = 0;
    SDL_GetWindowPosition(window_of(rig), &x, &y);
    EXPECT_EQ(std::tuple(x, y, rig.game().window().viewport().width), std::tuple(30, 40, 800));
    for (const char* damaged : {"", "0 0 -5 9 0", "1 2 99999999999 4 0", "here"}) {
        rig.folder().write("window.txt", damaged);
        rig.relaunch();
        EXPECT_EQ(rig.game().window().viewport().width, 1280) << damaged;
    }
}

TEST(Desktop, WhenItMakesTheWindowFullscreenTheSettingFollowsAndTheOldSizeIsKept) {
    Rig rig;
    rig.wait(1);
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    rig.resize(display.w, display.h);
    rig.wait(1);
    EXPECT_TRUE(rig.game().session().settings().fullscreen);
    EXPECT_EQ(rig.game().window().new_place(), std::nullopt);
    rig.resize(1280, 720);
    rig.wait(1);
    EXPECT_FALSE(rig.game().session().settings().fullscreen);
}

TEST(TextInput, NeverOpensTheSteamDecksKeyboardAndStillTypes) {
    text_input_spy = {.has_screen_keyboard = true};
    Rig rig({.place = route::Vault{}});
    push_text("42");
    rig.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(std::exchange(text_input_spy, {}).starts, 0);
    EXPECT_EQ(rig.game().session().vault().view().attempts.at(0).guess, 42);
}

TEST(TextInput, AnInputMethodIsToldWhereTheFieldIs) {
    Rig rig({.place = route::SeedEntry{}});
    rig.resize(2560, 1600);  // double size, 80 down
    const SDL_Rect at = text_input_spy.field;
    EXPECT_EQ(std::tuple(at.x, at.y, at.w, at.h), std::tuple(908, 636, 744, 136));
}

TEST(Pads, SdlsOwnMappingsForNintendosAreLoadedByPosition) {
    const Rig rig;
    const Owned<char, SDL_free> mapping(
        SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString("050000007e0500000920000001000000")));
    EXPECT_THAT(mapping.get(), testing::HasSubstr("hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS"));
}

TEST(Pads, AnArcadeStickWithNoMappingIsAskedForItsButtonsAndRemembered) {
    Rig rig;
    VirtualStick stick(rig);
    stick.move(0, {32767, 0});
    EXPECT_EQ(rig.scene(), "duel");
    stick.tap({5});
    ASSERT_EQ(rig.scene(), "pad_setup");
    stick.tap({3, 3, 2, 1, 0});  // the second 3 is refused
    for (const int direction : {SDL_HAT_UP, SDL_HAT_DOWN}) stick.push(direction);
    stick.move(0, {-32768, 0, 32767, 0});
    stick.tap({7, 3, 3, 3});  // Pause, and three skips
    stick.move(2, {-32000, 32767, -32768});
    stick.tap({3, 3});
    ASSERT_EQ(rig.scene(), "duel");
    EXPECT_EQ(rig.match().rounds, 0);
    EXPECT_THAT(rig.folder().read("gamecontrollerdb.txt"),
                testing::HasSubstr(",Stick  "
                                   "deluxe,a:b3,b:b2,x:b1,y:b0,start:b7,righttrigger:a2,dpup:h0.1,dpdown:h0."
                                   "4,dpleft:-a0,dpright:+a0,"));
    stick.tap({0});
    EXPECT_EQ(rig.match().score, (Score{1, 0}));

    rig.relaunch();
    VirtualStick again(rig);
    again.tap({7});
    EXPECT_EQ(rig.scene(), "pause");
}

}  // namespace
}  // namespace sg
