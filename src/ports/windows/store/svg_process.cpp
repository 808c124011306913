#include "store/rules/svg_process.hpp"

#include "ports/windows/win32/child_process.hpp"
#include "ports/windows/win32/program_folder.hpp"

namespace sg {

// The renderer limits its own memory. Its time is watched from here, since Windows checks a job's time only
// every few seconds.
DrawingAttempt draw_within_limits(const std::filesystem::path& file, const std::stop_token& stop) try {
    using std::chrono::seconds;
    using std::chrono::steady_clock;
    // No file's name can hold a quotation mark.
    const auto in_quotes = [](const std::filesystem::path& path) { return '"' + path.string() + '"'; };
    const win32::ChildProcess renderer(in_quotes(win32::program_folder() / "lib" / "draw-svg.exe") +
                                       " full " + in_quotes(file));
    const auto deadline = steady_clock::now() + seconds(Drawing::most_seconds);
    std::string bytes;
    while (renderer.read(bytes, steady_clock::now() + std::chrono::milliseconds(20)) !=
           win32::ChildProcess::Transfer::Closed)
        if (stop.stop_requested() || steady_clock::now() > deadline ||
            renderer.cpu_time() > seconds(Drawing::most_cpu_seconds))
            return {.fault = "art_too_slow"};

    const std::optional<DWORD> code = renderer.exit_code(deadline);
    // Any higher code is a crash, which is how running out of memory ends.
    if (!code || *code > static_cast<DWORD>(DrawStatus::TooComplex)) return {.fault = "art_too_complex"};
    bytes.resize(std::size_t{4} * Drawing::side * Drawing::side);
    return {{{bytes.begin(), bytes.end()}}, fault_of(static_cast<DrawStatus>(*code))};
} catch (const std::system_error&) {
    return {.fault = "art_no_renderer"};
}

}  // namespace sg
