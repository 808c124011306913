// Exports the player's history in the background, and reports the result.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "core/notice.hpp"
#include "session/clock.hpp"

namespace sg {

class SaveQueue;

struct ExportStatus {
    enum class Stage : std::uint8_t { Idle, Working, Done, Failed };

    Stage stage = Stage::Idle;
    std::filesystem::path folder;
    int rows = 0;
    Failure failure;
};

class Exporter {
public:
    Exporter(std::filesystem::path parent, std::string profile, Clock clock, SaveQueue& saves)
        : parent_(std::move(parent)), profile_(std::move(profile)), clock_(std::move(clock)), saves_(saves) {}

    // Starts an export, unless one is running. A started export always finishes before the Session ends.
    void start();
    const ExportStatus& status() const { return status_; }
    // Saves the PNG that `make_png` returns beside the exports, under a new name. Returns what to tell the
    // player.
    Notice save_card(const std::function<std::string()>& make_png) const;

private:
    std::filesystem::path parent_;
    std::string profile_;
    Clock clock_;
    SaveQueue& saves_;
    ExportStatus status_;
};

}  // namespace sg
