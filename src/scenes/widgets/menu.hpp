// A vertical menu of buttons and settings, for pad, keyboard, mouse and touch.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/input/acceleration.hpp"
#include "scenes/screen.hpp"

namespace sg {

// The fields that are set decide the kind of item. Button: `activate`. Setting: `value` and `adjust`. Slider:
// a setting with `level`. Text field: `activate` and `value`. A text field with an icon is drawn as a button
// labelled by `value`.
struct MenuItem {
    std::string label_id;
    std::string_view icon;
    std::function<void()> activate;
    std::function<std::string()> value;
    std::function<void(int)> adjust;
    std::function<float()> level;
    bool accelerates = false;
};

class Menu {
public:
    Menu(const Context& context, Rect first_row, std::vector<MenuItem> items);

    // Replaces the items. Keeps the focus on the same row if possible.
    void set_items(std::vector<MenuItem> items);
    // Starts again as a new menu, with the focus on its first row.
    void reset(Rect first_row, std::vector<MenuItem> items);
    // Makes the rows lower, if they must be, so that all of them fit into `height`.
    void fit_into(float height);
    const MenuItem& focused() const { return items_[focus_]; }
    // Returns the area of the focused item's value, if that is a slider.
    std::optional<Rect> slider() const;

    void handle(const Input& input);
    void step() { focus_shown_.step_toward(real(focus_)); }
    void draw(Canvas& canvas) const;

private:
    Rect row(float index) const;
    void activate();
    void adjust(int by);
    void slide_to(float x);
    void point(const Input& input);
    std::string label_of(const MenuItem& item) const;
    bool label_fits(Canvas& canvas, const MenuItem& item, float room) const;
    void draw_item(Canvas& canvas, int index, float room) const;

    const Context& context_;
    Rect first_row_;
    std::vector<MenuItem> items_;
    Acceleration acceleration_;
    int focus_ = 0;
    Glide focus_shown_{0, 24};
};

// Returns a button that opens a screen over this one.
inline MenuItem open_item(const Context& context, const char* label_id, std::string_view icon,
                          const Route& to) {
    return {label_id, icon, [&context, to] { context.navigator.open(to); }};
}

// Returns a button that closes every screen and opens another.
inline MenuItem go_item(const Context& context, const char* label_id, std::string_view icon,
                        const Route& to) {
    return {label_id, icon, [&context, to] { context.navigator.go(to); }};
}

inline MenuItem title_item(const Context& context) {
    return go_item(context, "menu.title", "home", route::Title{});
}

// The base class of screens that are controlled by one menu.
class MenuScreen : public Screen {
public:
    void handle(const Input& input) override { input.action == Action::Back ? back() : menu.handle(input); }
    TouchNeeds touch_needs() const override { return {.slider = menu.slider()}; }
    void animate() override { menu.step(); }

protected:
    // If the items use members of the derived screen, leave `items` empty and call `menu.set_items` in its
    // constructor.
    MenuScreen(const Context& ctx, Rect first_row, std::vector<MenuItem> items = {})
        : Screen(ctx), menu(ctx, first_row, std::move(items)) {}

    virtual void back() { context.go_back(); }

    Menu menu;
};

}  // namespace sg
