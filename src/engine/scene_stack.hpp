// The open scenes, and the slides and fades between them.
#pragma once

#include <memory>
#include <vector>

#include "engine/scene.hpp"

namespace sg {

// A scene that leaves lives on until it has faded, so it may close itself from any of its methods.
class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void clear();

    // The scene that gets input, from the moment it is pushed. Null if none is open.
    Scene* top() const;
    void step();
    void draw(Canvas& canvas) const;
    Census census() const;

private:
    struct Entry {
        std::unique_ptr<Scene> scene;
        float presence = 0;  // 0 unseen, 1 fully there
        bool leaving = false;
        bool covered = false;
    };

    void fade();

    std::vector<Entry> entries_;
};

}  // namespace sg
