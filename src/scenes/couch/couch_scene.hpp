// Couch versus in play.
#pragma once

#include "scenes/versus/bout_screen.hpp"

namespace sg {

class CouchScene final : public BoutScreen {
public:
    explicit CouchScene(const Context& cabinet);

    std::string_view name() const override { return "couch"; }
    void handle(const Input& input) override;
    void update() override;

private:
    bool pick(int seat, Throw thrown) override { return couch().pick(seat, thrown); }
    LiveCouch& couch() const { return context.session.couch(); }
    void follow_rematch();

    int match_;
};

}  // namespace sg
