// The whole game at a phone's size, played by SDL's finger events alone.
#include <gmock/gmock.h>

#include "app/rig.hpp"
#include "app/trace.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg {
namespace {

constexpr Vec2 sideways_phone{844, 390};
constexpr Vec2 upright_phone{390, 844};

RigSetup with_touch(RigSetup setup) {
    setup.touch = true;
    return setup;
}

// Positions are in pixels.
class Phone {
public:
    Phone(Vec2 size, RigSetup setup) : size_(size), rig_(with_touch(std::move(setup))) {
        rig_.resize(rounded(size.x), rounded(size.y));
        rest();
    }

    Rig& rig() { return rig_; }
    Session& session() { return rig_.game().session(); }
    std::string scene() const { return rig_.scene(); }
    const TouchScreen& screen() { return *rig_.game().touch_screen(); }

    // Long enough for a screen to arrive and its guard to drop.
    void rest(double seconds = 0.6) {
        rig_.wait(seconds);
        rig_.game().draw(Rig::frame_seconds);
    }
    void finger(SDL_EventType type, Vec2 at, int id = 1) {
        push_finger(type, at.x / size_.x, at.y / size_.y, id);
        rig_.frame();
    }
    void tap(Vec2 at) {
        finger(SDL_FINGERDOWN, at);
        finger(SDL_FINGERUP, at);
    }
    void hold(Vec2 at, double seconds = 0.5) {
        finger(SDL_FINGERDOWN, at);
        rig_.wait(seconds);
        finger(SDL_FINGERUP, at);
    }
    void drag(Vec2 from, Vec2 to) {
        finger(SDL_FINGERDOWN, from);
        for (int part = 1; part <= 4; ++part) finger(SDL_FINGERMOTION, from + (to - from) * (real(part) / 4));
        finger(SDL_FINGERUP, to);
    }

    Vec2 key(const std::string& id) {
        for (const DeckKey& each : screen().layout().keys)
            if (each.id() == id) return screen().to_pixels(each.area).centre();
        throw std::runtime_error("no key " + id + " in " + scene());
    }
    void tap_keys(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) tap(key(id));
    }
    void type(const std::string& text) {
        for (const char letter : text) tap(key(std::string("type_") + letter));
    }
    std::string label_of(Action action) {
        for (const DeckKey& each : screen().layout().keys)
            if (each.input.action == action) return each.label;
        return "";
    }

    Vec2 on_stage(Vec2 point) {
        const Rect area = screen().to_pixels(screen().layout().stage);
        return Vec2{area.x, area.y} + point * (area.w / stage.w);
    }
    // Returns where a point of the stage is drawn largest. If there is a lens, it must be showing the point.
    Vec2 close_up(Vec2 point) {
        const Rect lens = screen().to_pixels(screen().layout().lens);
        if (lens.w == 0) return on_stage(point);
        const Rect shown = screen().magnified();
        EXPECT_TRUE(shown.contains(point));
        return Vec2{lens.x, lens.y} + (point - Vec2{shown.x, shown.y}) * (lens.w / shown.w);
    }
    // Returns where the overlay has these words.
    Rect caption(const std::string& words) {
        const std::vector<Caption>& captions = rig_.game().overlay().captions();
        const auto found = std::ranges::find(captions, words, &Caption::words);
        if (found == captions.end()) throw std::runtime_error("the overlay does not say " + words);
        return found->box;
    }

private:
    Vec2 size_;
    Rig rig_;
};

class ByTouch : public testing::TestWithParam<bool> {
protected:
    static Vec2 size() { return GetParam() ? upright_phone : sideways_phone; }
};

TEST_P(ByTouch, ADuelIsWonAndTappingOnDoesNotLeaveItsResult) {
    Phone phone(size(), {.format = Format::BestOf3});
    const std::array throws{phone.key("choice_1"), phone.key("choice_2"), phone.key("choice_3")};
    phone.tap_keys({"choice_2", "choice_1"});
    EXPECT_EQ(phone.rig().match().score, (Score{2, 0}));
    for (std::size_t tap = 0; tap < 24; ++tap) {
        phone.tap(throws[tap % 3]);
        phone.rig().wait(0.2);
    }
    ASSERT_EQ(phone.scene(), "match_result");
    phone.rest();
    phone.tap_keys({"confirm", "pause"});
    EXPECT_EQ(phone.scene(), "pause");
    EXPECT_EQ(phone.rig().match().rounds, 0);
}

TEST_P(ByTouch, EveryGestureOfALargerSetHasAKey) {
    Phone phone(size(), {.rules = "lizard-spock"});
    phone.tap_keys({"choice_5"});
    EXPECT_EQ(phone.session().duel().match_rounds().at(0).throws.player, throw_at(4));
}

TEST_P(ByTouch, ASafeIsCrackedOnTheNumberPad) {
    Phone phone(size(), {.place = route::Vault{}});
    const VaultView& view = phone.session().vault().view();
    for (int guess = 0; guess < 7 && !view.over(); ++guess) {
        const int middle = view.open.midpoint();
        phone.type(std::to_string(middle) + "9");
        phone.tap_keys({"erase", "confirm"});
        EXPECT_EQ(view.attempts.at(guess).guess, middle);
    }
    EXPECT_EQ(view.status, VaultStatus::Won);
}

TEST_P(ByTouch, ASeedIsTypedAndAFightIsPlayedToItsEnd) {
    Phone phone(size(), {.place = route::SeedEntry{}});
    phone.type("2718");
    phone.tap_keys({"pause"});
    const auto& view = phone.session().gauntlet().view();
    EXPECT_EQ(view.setup.seed, 2718U);
    for (int screen = 0; screen < 4 && phone.scene() != "fight"; ++screen) {
        phone.rest();
        if (phone.scene() != "fight") phone.tap_keys({"confirm"});
    }
    ASSERT_EQ(view.phase, gauntlet::Phase::Fight);
    phone.rest(2);

    const Vec2 special = gauntlet::fight_area::skill(gauntlet::Content::first_special).centre();
    phone.hold(phone.on_stage(special));
    EXPECT_FALSE(view.fight.armed);
    EXPECT_EQ(phone.label_of(Action::Right), "");  // offered only while nothing has the focus

    for (int round = 0; round < 80 && view.phase == gauntlet::Phase::Fight; ++round)
        phone.tap_keys({"choice_" + std::to_string(1 + round % 3)});
    EXPECT_NE(view.phase, gauntlet::Phase::Fight);
}

TEST_P(ByTouch, ANameIsTyped) {
    Phone phone(size(), {.place = route::NameEntry{}});
    phone.type("ZOE-1");
    phone.tap_keys({"erase", "type_2", "pause"});
    EXPECT_EQ(phone.session().memos()[Memo::OnlineName], "ZOE-2");
}

TEST_P(ByTouch, ASliderFollowsASidewaysDragAndAHeldArrowButNoOtherStroke) {
    Phone phone(size(), {.place = route::Settings{}});
    const int& volume = phone.session().settings().music_volume;
    constexpr Vec2 empty_end{734, 150};
    constexpr Vec2 meter{180, 0};
    phone.drag(phone.close_up(empty_end + meter * 0.6F), phone.close_up(empty_end + meter * 0.2F));
    EXPECT_EQ(volume, 20);
    phone.hold(phone.close_up(empty_end));
    phone.drag(phone.close_up(empty_end), phone.close_up(empty_end) + Vec2{0, 100});
    EXPECT_EQ(volume, 20);
    phone.hold(phone.key("right"), 3);
    EXPECT_EQ(volume, 100);
}

TEST_P(ByTouch, TheOverlayIsTunedAndScrolledBetweenThrows) {
    Phone phone(size(), {.opponent = "oracle"});
    phone.tap_keys({"overlay"});
    phone.rest();
    const Rect label = phone.caption("Difficulty");
    const Rect panel = phone.rig().game().overlay_layout().panel;
    const Vec2 on_slider{panel.centre().x, label.bottom() + 24};
    phone.drag(on_slider, on_slider - Vec2{0, 40});
    EXPECT_NEAR(phone.caption("Difficulty").y, label.y - 40, 2);
    EXPECT_EQ(phone.session().settings().difficulty, 100);
    phone.drag(on_slider - Vec2{0, 40}, {1, on_slider.y - 40});
    EXPECT_EQ(phone.session().settings().difficulty, 0);
    const Vec2 rock = phone.key("choice_1");
    EXPECT_THAT(phone.rig().pixels({rounded(rock.x), rounded(rock.y) - 20, 1, 20}),
                testing::Contains(0xFF22E4FF))
        << "the cyan fist is hidden";
    phone.tap(rock);
    EXPECT_EQ(phone.rig().match().rounds, 1);

    phone.drag(panel.centre(), panel.centre() + Vec2{0, 100});
    phone.tap(phone.caption("The Oracle").centre());
    phone.rest();
    phone.tap(phone.caption("Copycat").centre());
    EXPECT_EQ(phone.rig().match().opponent, "copycat");

    const Rect tab = phone.caption("Odds");
    EXPECT_GE(tab.h, 44);
    phone.tap(tab.centre());
    EXPECT_EQ(phone.rig().game().overlay().tab_id(), "oracle");
    phone.tap_keys({"overlay"});
    EXPECT_FALSE(phone.rig().game().overlay().open());
}

INSTANTIATE_TEST_SUITE_P(Held, ByTouch, testing::Bool(),
                         [](const auto& held) { return held.param ? "Upright" : "Sideways"; });

constexpr Vec2 first_setting{400, 150};

TEST(SidewaysPhone, ATapJustBesideAButtonPressesItAndOneFurtherOffDoesNot) {
    Phone phone(sideways_phone, {});
    const Vec2 top_of_paper = phone.on_stage({640, 622});
    phone.tap(top_of_paper - Vec2{0, 24});
    EXPECT_EQ(phone.rig().match().rounds, 0);
    phone.tap(top_of_paper - Vec2{0, 12});
    EXPECT_EQ(phone.session().duel().match_rounds().at(0).throws.player, Throw::Paper);
}

TEST(SidewaysPhone, DraggingUpScrollsAList) {
    Phone phone(sideways_phone, {.place = route::Rules{}});
    phone.drag(phone.on_stage({640, 500}), phone.on_stage({640, 500}) - Vec2{0, 40});
    phone.tap_keys({"confirm"});
    EXPECT_EQ(phone.session().rules()->id, "lizard-spock");
}

TEST(UprightPhone, ATapOnTheSmallStageOnlyLooksAndASecondChooses) {
    Phone phone(upright_phone, {});
    constexpr Vec2 scissors{884, 660};
    phone.tap(phone.on_stage(scissors));
    phone.rest();
    EXPECT_EQ(phone.rig().match().rounds, 0);
    EXPECT_LT(phone.screen().magnified().w, 700);
    phone.tap(phone.close_up(scissors));
    for (int tap = 0; tap < 2; ++tap) phone.tap(phone.on_stage(scissors));
    EXPECT_EQ(phone.rig().match().rounds, 2);
}

TEST(UprightPhone, TheLensIsDraggedAndAKeyBringsItBackToTheFocus) {
    Phone phone(upright_phone, {.place = route::Settings{}});
    const float left = phone.screen().magnified().x;
    phone.drag(phone.close_up(first_setting), phone.close_up(first_setting) + Vec2{200, 0});
    phone.rest();
    EXPECT_EQ(phone.screen().magnified().x, 0);
    phone.tap_keys({"down"});
    phone.rest();
    phone.rest(2);  // the lens takes aim in one frame, and then glides
    EXPECT_EQ(phone.screen().magnified().x, left);
}

TEST(Fingers, TheFirstOnlyBringsInTheLayoutAndAKeyTakesItAway) {
    Rig rig;
    for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP}) push_finger(type, 0.95F, 0.9F);
    SDL_Event echo{};
    echo.button = {.type = SDL_MOUSEBUTTONDOWN,
                   .which = SDL_TOUCH_MOUSEID,
                   .button = SDL_BUTTON_LEFT,
                   .x = 640,
                   .y = 660};
    SDL_PushEvent(&echo);
    rig.frame();
    EXPECT_EQ(rig.match().rounds, 0);
    EXPECT_NE(rig.game().touch_screen(), nullptr);
    rig.press(SDL_SCANCODE_1);
    EXPECT_EQ(rig.match().rounds, 1);
    EXPECT_EQ(rig.game().touch_screen(), nullptr);
}

TEST(Fingers, OneThatRestsOnTheStageDoesNotBlockTheKeysAndTurningThePhoneKeepsTheGame) {
    Phone phone(upright_phone, {});
    phone.finger(SDL_FINGERDOWN, {10, 300}, 2);
    phone.tap_keys({"choice_2"});
    phone.rig().resize(844, 390);
    EXPECT_EQ(phone.rig().match().score, (Score{1, 0}));
    EXPECT_THAT(trace_of(phone.screen(), 1),
                testing::StartsWith("touch=on stage=103,15,639,359 choice_1=793,"));
}

}  // namespace
}  // namespace sg
