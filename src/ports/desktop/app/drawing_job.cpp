#include "app/drawing_job.hpp"

#include <future>
#include <thread>

namespace sg {

DrawingJob start_drawing(const std::filesystem::path& file) {
    std::packaged_task<Drawing(std::stop_token)> task(
        [file](const std::stop_token& stop) { return draw_player_art(file, stop); });
    const std::shared_future<Drawing> result = task.get_future();
    return [result, thread = std::make_shared<std::jthread>(std::move(task))]() -> std::optional<Drawing> {
        if (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        thread->join();
        return result.get();
    };
}

}  // namespace sg
