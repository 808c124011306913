// A dialog that asks before something that cannot be undone. The focus starts on the safe answer.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

class ConfirmDialog : public Screen {
public:
    // The name is also the catalogue group that holds the dialog's words.
    std::string_view name() const final { return name_; }
    bool is_dialog() const final { return true; }
    void handle(const Input& input) final {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void animate() final { menu_.step(); }
    void draw(Canvas& canvas) const final;

protected:
    ConfirmDialog(const Context& ctx, std::string name);

    virtual void on_confirm() const = 0;
    virtual void draw_subject(Canvas& canvas, Rect area) const = 0;

private:
    std::string name_;
    Menu menu_;
};

}  // namespace sg
