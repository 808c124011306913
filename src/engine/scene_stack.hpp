// The open scenes, and the slides and fades between them.
#pragma once

#include <memory>
#include <vector>

#include "engine/scene.hpp"

namespace sg {

// A closed scene is destroyed only after it has faded out, so a scene may close itself from any of its
// methods.
class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void clear();

    // The scene that gets input, from the moment it is pushed. Null if none is open.
    Scene* top() const;
    // From the top down, without those that are fading out.
    std::vector<const Scene*> open_scenes() const;
    // Animation runs at `pace` times its usual speed. A scene's `update` keeps real time.
    void step(float pace = 1);
    void draw(Canvas& canvas) const;
    // The open scenes, top first.
    std::vector<SceneInfo> inspect(const Look& look) const;

private:
    struct Entry {
        std::unique_ptr<Scene> scene;
        float presence = 0;  // 0 unseen, 1 fully there
        bool leaving = false;
        bool covered = false;

        Transform transition() const;
    };

    void animate();
    void fade();

    std::vector<Entry> entries_;
    float animation_owed_ = 0;  // in steps
};

}  // namespace sg
