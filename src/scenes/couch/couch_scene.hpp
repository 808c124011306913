// Couch versus in play.
#pragma once

#include "scenes/versus/bout_screen.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class CouchScene final : public BoutScreen {
public:
    CouchScene(const Context& ctx, LiveCouch& couch);

    std::string_view name() const override { return "couch"; }
    std::optional<Mode> mode() const override { return Mode::Versus; }
    void handle(const Input& input) override;
    void update() override;

private:
    route::Pause pause_menu() const override;
    bool pick(int seat, Throw thrown) override { return couch_.pick(seat, thrown); }
    void follow_rematch();

    LiveCouch& couch_;
    int match_;
};

}  // namespace sg
