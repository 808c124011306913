#include "e2e/visit.hpp"

#include <algorithm>
#include <array>

namespace sg {
namespace {

constexpr auto title_menu = std::to_array<std::string_view>(
    {"oracle", "duel", "vault", "gauntlet", "people", "records", "settings", "quit"});

Arguments traced(Arguments arguments, const ScratchFolder& data) {
    arguments.insert(arguments.end(), {"--trace", "--windowed", "--data-dir", data.path()});
    // Nothing may leave loopback, and a test must not see the games of another.
    if (std::ranges::count(arguments, "--list-at") == 0)
        arguments.insert(arguments.end(), {"--list-at", "off"});
    return arguments;
}

Environment with_feeder(Environment changes) {
    changes["LD_PRELOAD"] = "./input_feeder.so";
    changes.try_emplace("LANGUAGE", "en");
    return changes;
}

}  // namespace

Visit::Visit(const ScratchFolder& data, Arguments arguments, Environment changes)
    : game_("second-guess", traced(std::move(arguments), data), with_feeder(std::move(changes))) {
    await("overlay=closed");
}

void Visit::use(Device device) {
    device_ = device;
    if (device != Device::Pad) return;
    game_.write_line("plug");
    await("pads=1");
}

void Visit::press(std::initializer_list<Control> controls) {
    for (const Control& each : controls)
        game_.write_line(device_ == Device::Pad ? std::string("button ") + each.button
                                                : std::string("key ") + each.key);
}

void Visit::await(const std::string& field) {
    try {
        while (state_.find(' ' + field + ' ') == std::string::npos) {
            const std::optional<std::string> line = game_.read_line();
            if (!line) throw std::runtime_error("the game ended: " + game_.errors());
            state_ = ' ' + *line + ' ';
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("awaiting " + field + " after [" + state_ + "], " + error.what());
    }
}

std::string Visit::news() {
    std::string lines;
    while (game_.has_output()) {
        const std::optional<std::string> line = game_.read_line();
        if (!line) throw std::runtime_error("the game ended: " + game_.errors());
        lines += state_ = ' ' + *line + ' ';
    }
    return lines;
}

std::string Visit::field(const std::string& name) const {
    const std::size_t start = state_.find(' ' + name + '=') + name.size() + 2;
    return state_.substr(start, state_.find(' ', start) - start);
}

std::string Visit::mapped_files() const {
    std::ifstream file("/proc/" + std::to_string(game_.pid()) + "/maps");
    return {std::istreambuf_iterator<char>(file), {}};
}

void Visit::choose_on_title(std::string_view item) {
    await("scene=title");
    const std::ptrdiff_t place = std::ranges::find(title_menu, item) - title_menu.begin();
    if (place == std::ssize(title_menu)) throw std::logic_error("the title has no " + std::string(item));
    for (; title_focus_ != place; title_focus_ = (title_focus_ + 1) % std::ssize(title_menu))
        press({control::down});
    press({control::confirm});
}

// It is the last item, and the menu goes round.
void Visit::leave_result_for_title() {
    await("scene=match_result");
    press({control::up, control::confirm});
    await("scene=title");
    title_focus_ = 0;
}

Ending Visit::close_window() {
    game_.write_line("close");
    return await_exit();
}

}  // namespace sg
