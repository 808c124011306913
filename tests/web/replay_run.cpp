// replay-run CONTENT-FOLDER RECORDING: prints the result and the checksum of a recorded Gauntlet run.
#include <fmt/format.h>

#include "lab/gauntlet/recorded_run.hpp"
#include "store/gauntlet/content.hpp"

int main(int argc, char** argv) try {
    if (argc != 3) return 2;
    const sg::gauntlet::Content content = sg::gauntlet::load_content(argv[1]);
    const sg::gauntlet::RunView view = sg::lab::replay_run(content, argv[2]);
    fmt::print("result={} checksum={:016x}\n", id_of(view.phase), view.checksum());
} catch (const std::exception& error) {
    fmt::print("{}\n", error.what());
    return 1;
}
