// A player at the real game: presses go in through the feeder, and --trace says what came of them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "e2e/child.hpp"

namespace sg {

enum class Device : std::uint8_t { Keyboard, Pad };

// SDL's names for the key and the button that do one thing.
struct Control {
    const char* key;
    const char* button;
};

namespace control {
inline constexpr Control up{"Up", "dpup"};
inline constexpr Control down{"Down", "dpdown"};
inline constexpr Control left{"Left", "dpleft"};
inline constexpr Control right{"Right", "dpright"};
inline constexpr Control confirm{"Return", "a"};
inline constexpr Control back{"Escape", "b"};
inline constexpr Control pause{"Escape", "start"};
inline constexpr Control overlay{"F1", "back"};
inline constexpr Control rock{"1", "x"};
inline constexpr Control paper{"2", "y"};
inline constexpr Control scissors{"3", "b"};
}  // namespace control

class Visit {
public:
    // Returns once the game has run its first frame.
    Visit(const ScratchFolder& data, Arguments arguments, Environment changes = {});

    // Plugs a pad in if that is the device.
    void use(Device device);
    // One a frame, in order.
    void press(std::initializer_list<Control> controls);
    void type(const std::string& text) const { game_.write_line("text " + text); }
    // Until the trace has this field, such as "scene=duel". At once if it has it already.
    void await(const std::string& field);

    // The lines of trace that have come since the last was read.
    std::string news();
    // The last line awaited.
    const std::string& state() const { return state_; }
    // Its value in the last line awaited.
    std::string field(const std::string& name) const;

    // The text of its /proc/PID/maps.
    std::string mapped_files() const;

    void choose_on_title(std::string_view item);
    void leave_result_for_title();

    Ending await_exit() { return game_.finish(); }
    Ending close_window();
    Ending kill() { return game_.kill(); }

private:
    Child game_;
    Device device_ = Device::Keyboard;
    std::string state_;
    std::ptrdiff_t title_focus_ = 0;
};

}  // namespace sg
