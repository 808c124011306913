// The drawings of players' rule sets. They are rasterised in the background, so no frame waits for one.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "app/drawing_job.hpp"
#include "core/notice.hpp"
#include "platform/render/picture.hpp"

namespace sg {

class PlayerArt {
public:
    // Returns null until the drawing is ready, and for a file that was refused.
    SharedPicture get(const std::string& path);
    // Collects a finished drawing and starts the next. Returns a notice if a file was refused.
    std::optional<Notice> poll();
    bool busy() const { return !waiting_.empty(); }
    // Forgets every drawing and refusal, so that edited files are read again.
    void clear();

private:
    std::map<std::string, SharedPicture> drawings_;  // every path that has been asked for
    std::deque<std::string> waiting_;                // the first is being drawn
    std::deque<std::string> drawn_;                  // oldest first
    DrawingJob job_;
};

}  // namespace sg
