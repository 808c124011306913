// The real scenes over a real session, played by scripted keys, buttons and clicks.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "probe_canvas.hpp"
#include "scenes/director.hpp"
#include "session/session.hpp"
#include "support/fake_camera.hpp"
#include "support/scratch_folder.hpp"

namespace sg {

struct HeardAudio final : Audio {
    void play_pitched(Sound effect, int semitones) override { effects.emplace_back(effect, semitones); }
    void play_music(Music track) override { music = track; }
    std::vector<int> pitches_of(Sound effect) const;

    std::vector<std::pair<Sound, int>> effects;
    std::optional<Music> music;
};

struct FeltHaptics final : Haptics {
    void rumble(float /*strength*/, float /*seconds*/) override { rumbles += 1; }
    int rumbles = 0;
};

struct HeldClipboard final : Clipboard {
    bool copy(std::string_view words) override {
        text = words;
        return true;
    }
    std::string paste() override { return text; }
    std::string text;
};

// Returns a setup whose local listing is on a free port of loopback.
OnlineSetup listed_on_loopback();

struct CabinetSetup {
    Route place = route::Duel{};
    std::string opponent = "cycle";
    Format format = Format::BestOf3;
    std::string language = "en";
    std::filesystem::path gauntlet_folder = SessionSetup{}.gauntlet_folder;
    OnlineSetup online = listed_on_loopback();
    Clock clock = system_time;
};

class Cabinet {
public:
    explicit Cabinet(const CabinetSetup& setup = {});

    void send(const DeviceEvent& event);
    void tap(Key key);
    void tap(Button button);
    template <class Control>
    void tap(std::initializer_list<Control> controls) {
        for (const Control control : controls) tap(control);
    }
    // Clicks on the words that this catalogue entry puts on screen.
    void click_on(std::string_view id);
    // Throws each of a run of r, p and s, and lets every round play out.
    void play(std::string_view throws);

    // With a disk that answers at once.
    void wait(float seconds);
    // With a disk that has not answered yet.
    void wait_unsaved(float seconds);

    ProbeCanvas& look();
    // Of layout, at both sizes of text.
    std::vector<std::string> faults();
    ProbeCanvas& look_with_toasts() {
        director.draw_toasts(look());
        return canvas_;
    }
    std::string_view scene() const { return director.top().name(); }

    ScratchFolder folder;
    OnlineSetup online_setup;
    Session session;
    Catalogue text;
    HeardAudio audio;
    FeltHaptics haptics;
    HeldClipboard clipboard;
    FakeCamera camera;
    InputMapper input;
    Director director;

private:
    ProbeCanvas canvas_;
};

}  // namespace sg
