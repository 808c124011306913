#include "cabinet.hpp"

#include <gtest/gtest.h>

#include "engine/input/prompts.hpp"
#include "net/transport/listing.hpp"
#include "store/files/catalogue_file.hpp"

namespace sg {
namespace {

std::string us_key_label(Key key) {
    std::string label = name_of(key);
    label[0] = static_cast<char>(std::toupper(label[0]));
    return label;
}

}  // namespace

std::vector<int> HeardAudio::pitches_of(Sound effect) const {
    std::vector<int> pitches;
    for (const auto& [name, semitones] : effects)
        if (name == effect) pitches.push_back(semitones);
    return pitches;
}

OnlineSetup listed_on_loopback() {
    return {"127.0.0.1", 0, net::Address{"127.0.0.1", net::Listing({"127.0.0.1", 0}).port()}};
}

Cabinet::Cabinet(const CabinetSetup& setup)
    : online_setup(setup.online),
      session({.folders = {folder.path(), folder.path()},
               .seed = 1,
               .opponent = setup.opponent,
               .format = setup.format,
               .clock = setup.clock,
               .gauntlet_folder = setup.gauntlet_folder,
               .online = setup.online}),
      text(load_catalogue(SG_SOURCE_DIR "/assets/text", setup.language)),
      input(us_key_label),
      director(session, text, audio, haptics, clipboard, camera, input) {
    director.go(setup.place);
    wait(1);
}

void Cabinet::send(const DeviceEvent& event) {
    if (const std::optional<Input> mapped = input.map(event, director.top().controls()))
        director.handle(director.resolve_prompt_click(*mapped));
}

void Cabinet::tap(Key key) {
    send(KeyChanged{key, true});
    send(KeyChanged{key, false});
}

void Cabinet::tap(Button button) {
    send(ButtonChanged{0, button, true});
    send(ButtonChanged{0, button, false});
}

void Cabinet::click_on(std::string_view id) {
    wait(1);
    const ProbeCanvas::Mark* mark = look().find_text(text(id));
    ASSERT_NE(mark, nullptr) << id << " is not on screen";
    const Vec2 at = mark->box.centre();
    send(PointerChanged{PointerChanged::Kind::Pressed, at});
    send(PointerChanged{PointerChanged::Kind::Released, at});
}

void Cabinet::play(std::string_view throws) {
    for (const char letter : throws) {
        tap(std::array{Key::Digit1, Key::Digit2, Key::Digit3}[std::string_view("rps").find(letter)]);
        wait(1.5F);
    }
    // A Showdown ends with a finishing move.
    const Match& match = session.duel().match();
    if (scene() == "duel" && match.format == Format::Showdown && match.winner()) wait(3);
}

void Cabinet::wait(float seconds) {
    for (int steps = rounded(seconds / step_seconds); steps > 0; --steps) {
        session.settle();
        wait_unsaved(step_seconds);
    }
}

void Cabinet::wait_unsaved(float seconds) {
    for (int steps = rounded(seconds / step_seconds); steps > 0; --steps) {
        if (const std::optional<Input> repeat = input.step()) director.handle(*repeat);
        director.step();
    }
}

std::vector<std::string> Cabinet::faults() {
    const Settings usual = session.settings();
    Settings large = usual;
    large.large_text = true;
    session.preferences().change_for_now(large);
    std::vector<std::string> found = look().faults();
    for (std::string& fault : found) fault += " (large)";
    session.preferences().change_for_now(usual);
    for (const std::string& fault : look().faults()) found.push_back(fault);
    return found;
}

ProbeCanvas& Cabinet::look() {
    director.draw(canvas_);
    return canvas_;
}

}  // namespace sg
