// The hands, the rival, the door and the result as entities, in every mode that shows them.
#include <gmock/gmock.h>
#include <map>
#include <set>
#include <thread>

#include "scenes/cabinet.hpp"
#include "support/run_walk.hpp"

namespace sg {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

// The parameter is whether motion is reduced.
class ModeEntities : public testing::TestWithParam<bool> {
protected:
    ModeEntities() {
        Settings settings = cabinet.session.settings();
        settings.reduced_motion = GetParam();
        cabinet.session.preferences().change(settings);
    }

    void go(const Route& to) {
        cabinet.director.go(to);
        cabinet.wait(0.5F);
    }

    Rect bounds_of(std::string_view name) const {
        const std::vector<EntityInfo> entities = cabinet.director.inspect().front().entities;
        return entities.at(std::ranges::find(entities, name, &EntityInfo::name) - entities.begin()).bounds;
    }

    // Lets the top scene run, and notes the tweens that each of its entities has under way.
    void watch(float seconds) {
        for (int steps = rounded(seconds / step_seconds); steps > 0; --steps) {
            cabinet.wait(step_seconds);
            const SceneInfo scene = cabinet.director.inspect().front();
            for (const EntityInfo& entity : scene.entities) {
                for (const TweenInfo& tween : entity.tweens) {
                    EXPECT_TRUE(tween.progress >= 0 && tween.progress <= 1) << tween.name;
                    if (tween.progress > 0) seen[entity.name].insert(tween.name);
                }
            }
        }
    }

    void expect_drawn_at(std::string_view art, Rect bounds) {
        const ProbeCanvas::Mark* mark = cabinet.look().find_art(art);
        ASSERT_NE(mark, nullptr) << art;
        EXPECT_NEAR(mark->box.x, bounds.x, 0.01F) << art;
        EXPECT_NEAR(mark->box.y, bounds.y, 0.01F) << art;
        EXPECT_NEAR(mark->box.w, bounds.w, 0.01F) << art;
        EXPECT_NEAR(mark->box.h, bounds.h, 0.01F) << art;
    }

    // Call as a round begins. Returns just after the hands have struck, while everything still moves.
    void expect_a_reveal(std::string_view scene, std::string_view hands = "hands/player/") {
        for (int steps = 0; steps < 600 && !seen["result"].contains("appear"); ++steps) watch(step_seconds);
        watch(0.1F);
        EXPECT_EQ(cabinet.director.inspect().front().name, scene);
        EXPECT_THAT(seen["hands"], IsSupersetOf({"swing", "snap", "lunge", "strike", "knock"}));
        EXPECT_THAT(seen["result"], Contains("appear"));
        for (const char* name : {"hands", "rival", "result"}) {
            const Rect bounds = bounds_of(name);
            EXPECT_TRUE(bounds.w > 20 && bounds.h > 20) << name;
            EXPECT_TRUE(stage.contains({bounds.x, bounds.y}) &&
                        stage.contains({bounds.right(), bounds.bottom()}))
                << name;
        }
        int hands_drawn = 0;
        for (const Throw thrown : all_throws) {
            const auto* hand = cabinet.look().find_art(std::string(hands).append(id_of(thrown)));
            hands_drawn += hand != nullptr && std::abs(hand->box.x - bounds_of("hands").x) < 0.01F ? 1 : 0;
        }
        EXPECT_EQ(hands_drawn, 1);
    }

    void guess(int number) {
        cabinet.send(TextTyped{std::to_string(number)});
        cabinet.tap(Key::Enter);
        watch(0.2F);
    }

    Cabinet cabinet{{.place = route::Title{}}};
    std::map<std::string_view, std::set<std::string_view>> seen;
};

TEST_P(ModeEntities, Duel) {
    go(route::Duel{});
    cabinet.tap(Key::Digit2);
    expect_a_reveal("duel");
    EXPECT_THAT(seen["rival"], Contains("jolt"));
    EXPECT_EQ(seen.contains("spark"), !GetParam());
    expect_drawn_at("faces/cycle/head", bounds_of("rival"));
    const ProbeCanvas::Mark* headline = cabinet.look().find_text(cabinet.text("duel.result.win"));
    ASSERT_NE(headline, nullptr);
    EXPECT_TRUE(bounds_of("result").contains(headline->box.centre()));
}

TEST_P(ModeEntities, GauntletFight) {
    gauntlet::start_run_at(cabinet.session, gauntlet::in_phase(gauntlet::Phase::Fight));
    const gauntlet::LiveGauntlet& live = cabinet.session.gauntlet();
    go(route::Gauntlet{});
    cabinet.wait(0.6F);
    cabinet.tap(Key::Digit1);
    expect_a_reveal("fight");
    EXPECT_THAT(seen["rival"], Contains("jolt"));
    expect_drawn_at("faces/" + live.content().enemies[live.view().fight.foe.enemy].id + "/head",
                    bounds_of("rival"));
}

TEST_P(ModeEntities, Couch) {
    go(route::Join{});
    cabinet.tap({Key::A, Key::J, Key::Enter});
    cabinet.wait(0.5F);
    cabinet.tap({Key::S, Key::J});
    expect_a_reveal("couch", "hands/guest/");
}

TEST_P(ModeEntities, TournamentBout) {
    LiveTournament& cup = cabinet.session.tournament();
    for (const char* opponent : {"cycle", "cycle", "cycle", "cycle"}) cup.draft().add_computer(opponent);
    ASSERT_TRUE(cup.start(cabinet.session.rules()));
    cabinet.session.settle();
    cup.open_bout();
    cabinet.director.go(route::TournamentBout{});
    expect_a_reveal("tournament_bout");
    expect_drawn_at("faces/cycle/head", bounds_of("player"));
}

TEST_P(ModeEntities, AttractDemo) {
    cabinet.director.open(route::Attract{});
    expect_a_reveal("attract");
}

TEST_P(ModeEntities, OnlineBout) {
    const ScratchFolder folder;
    Session guest({.folders = {folder.path(), folder.path()}});
    LiveOnline& host = cabinet.session.online();
    const auto await = [&](const auto& done) {
        for (int turn = 0; turn < 5000 && !done(); ++turn) {
            cabinet.session.poll();
            guest.poll();
            cabinet.session.settle();
            guest.settle();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return done();
    };
    host.host_here("ADA", cabinet.session.rules(), Format::BestOf3);
    ASSERT_TRUE(await([&] { return host.view().stage == OnlineStage::Waiting; }));
    guest.online().accept_invitation(host.view().invitations.at(0), "GRACE");
    ASSERT_TRUE(await([&] {
        return host.view().stage == OnlineStage::Playing &&
               guest.online().view().stage == OnlineStage::Playing;
    }));
    go(route::OnlineBout{});
    cabinet.tap(Key::Digit1);
    guest.online().pick(Throw::Paper);
    ASSERT_TRUE(await([&] { return host.view().bout.rounds.size() == 1; }));
    expect_a_reveal("online_bout");
}

TEST_P(ModeEntities, VaultAndItsResult) {
    go(route::Vault{});
    const VaultView& view = cabinet.session.vault().view();
    while (!view.over()) guess(view.open.midpoint());
    ASSERT_EQ(view.status, VaultStatus::Won);
    watch(0.3F);
    EXPECT_THAT(seen["door"], IsSupersetOf({"tumbler", "swing"}));
    EXPECT_THAT(seen["result"], Contains("appear"));
    expect_drawn_at("vault/door_classic", bounds_of("door"));
    watch(2);
    EXPECT_EQ(cabinet.scene(), "vault_result");
    EXPECT_THAT(seen["result"], Contains("star"));
    expect_drawn_at("vault/door_classic", bounds_of("door"));
}

TEST_P(ModeEntities, Race) {
    go(route::Join{LocalGame::Race});
    cabinet.tap(Key::Enter);
    cabinet.wait(0.5F);
    const Race& race = cabinet.session.couch().race();
    for (int turn = 0; turn < 20 && !race.vault.over(); ++turn) guess(race.vault.open.midpoint());
    EXPECT_THAT(seen["door"], Contains("swing"));
    expect_drawn_at("vault/door_classic", bounds_of("door"));
}

TEST_P(ModeEntities, GauntletVault) {
    gauntlet::start_run_at(cabinet.session, [](const gauntlet::RunView& run) {
        return run.phase == gauntlet::Phase::Vault && run.vault.safe.terms.law.classic();
    });
    go(route::Gauntlet{});
    guess(1);
    EXPECT_THAT(seen["door"], Contains("tumbler"));
    expect_drawn_at("vault/door_classic", bounds_of("door"));
}

INSTANTIATE_TEST_SUITE_P(ReducedMotion, ModeEntities, testing::Bool());

}  // namespace
}  // namespace sg
