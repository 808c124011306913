#include "synth/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <system_error>

#include "synth/mixer.hpp"
#include "synth/ogg.hpp"
#include "synth/source.hpp"
#include "synth/source_error.hpp"

namespace sg::synth {
namespace {

constexpr int failure_status = 2;
constexpr std::string_view help_text = R"(Usage: second-guess-synth SOURCE.toml OUT_DIR

Writes OUT_DIR/NAME.ogg (Ogg Vorbis, 44.1 kHz) for each [sound.NAME] in SOURCE.toml.
The source format is described at the top of assets/sound/effects.toml.

  -h, --help   Print this help
  --version    Print the version
)";

std::string read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path)) {
        throw std::runtime_error(fmt::format("{}: cannot read the file", path.string()));
    }
    return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

void write_file(const std::filesystem::path& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    if (!file) throw std::runtime_error(fmt::format("{}: cannot write the file", path.string()));
}

void render_file(const std::filesystem::path& source, const std::filesystem::path& folder) {
    const std::vector<Sound> sounds = parse_source(read_file(source));
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw std::runtime_error(fmt::format("{}: {}", folder.string(), error.message()));
    for (const Sound& sound : sounds) {
        const Audio audio = render_sound(sound);
        write_file(folder / (sound.name + ".ogg"),
                   sound.music ? encode_ogg(audio) : encode_ogg_at_same_loudness(audio));
    }
}

int report_failure(std::ostream& err, std::string message) {
    // Keep the message on one line, even if it quotes a key or path with a line break.
    std::ranges::replace(message, '\n', ' ');
    err << message << '\n';
    return failure_status;
}

}  // namespace

int run_command(const std::vector<std::string>& arguments, std::string_view version, std::ostream& out,
                std::ostream& err) {
    for (const std::string& argument : arguments) {
        if (argument == "--help" || argument == "-h") {
            out << help_text;
            return 0;
        }
        if (argument == "--version") {
            out << "second-guess-synth " << version << '\n';
            return 0;
        }
        if (argument.starts_with('-')) {
            return report_failure(
                err, fmt::format("second-guess-synth: unknown option '{}'; try --help", argument));
        }
    }
    if (arguments.size() != 2)
        return report_failure(err, "second-guess-synth: expected SOURCE.toml and OUT_DIR; try --help");
    try {
        render_file(arguments[0], arguments[1]);
        return 0;
    } catch (const SourceError& error) {
        return report_failure(err, fmt::format("{}:{}: {}", arguments[0], error.line(), error.what()));
    } catch (const std::exception& error) {
        return report_failure(err, error.what());
    }
}

}  // namespace sg::synth
