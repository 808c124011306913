// An act's map, and the choice of the next stop.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class MapScene final : public RunScreen {
public:
    MapScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "map"; }
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override;

    bool at_boss() const { return floor_ + 1 == std::ssize(run.view.map); }
    Vec2 place_of(int floor, int lane) const;
    Vec2 focus_place() const { return place_of(floor_, open_[focus_]); }
    void draw_paths_from(Canvas& canvas, int floor, int lane) const;
    void draw_node(Canvas& canvas, int floor, int lane) const;

    // Copied when the screen opens, so that they do not change while it fades out.
    int floor_;
    std::vector<int> open_;
    std::vector<std::vector<bool>> reachable_;
    int focus_ = 0;  // index into open_
    Glide focus_y_;
    Vec2 pointer_;
    float seconds_ = 0;
};

}  // namespace sg::gauntlet
