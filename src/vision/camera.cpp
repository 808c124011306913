#include "vision/camera.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "vision/module.hpp"
#include "vision/tracker.hpp"

namespace sg {
namespace {

constexpr std::size_t sightings_kept = 8;
// A camera driver can block for ever, so shutdown abandons the worker thread after this long.
constexpr std::chrono::seconds shutdown_timeout{1};

// The state shared with the worker thread. The lock is never held during slow work.
struct SharedState {
    std::mutex mutex;
    std::condition_variable changed;
    bool wanted = false;
    bool holding = false;  // the worker has the device open, or is opening it
    bool quitting = false;
    bool finished = false;
    std::vector<Sighting> sightings;
    std::optional<CameraFault> fault;
};

class CameraWorker {
public:
    CameraWorker(std::shared_ptr<SharedState> shared, std::filesystem::path assets, std::string source)
        : shared_(std::move(shared)), assets_(std::move(assets)), source_name_(std::move(source)) {}

    void operator()() {
        std::unique_lock lock(shared_->mutex);
        while (true) {
            shared_->changed.wait(lock, [&] { return shared_->wanted || shared_->quitting; });
            if (shared_->quitting) break;
            shared_->holding = true;
            lock.unlock();
            std::optional<CameraFault> fault = watch_until_closed();
            lock.lock();
            shared_->holding = false;
            if (fault && std::exchange(shared_->wanted, false)) shared_->fault = std::move(fault);
        }
        shared_->finished = true;
        shared_->changed.notify_all();
    }

private:
    std::optional<CameraFault> watch_until_closed() {
        CameraFault fault{CameraFault::Kind::Unreadable, source_name_};
        try {
            watch();
            if (!source_ || !source_->pause()) source_.reset();
            return std::nullopt;
        } catch (const vision::Failure& failure) {
            fault = failure.fault;
            source_.reset();
        } catch (const std::exception&) {
            source_.reset();
        }
        return fault;
    }

    void watch() {
        const vision::Module& module = vision::load_module(assets_);
        // Load the models first, so that the camera's light does not come on if they fail.
        const vision::HandModels models = module.load_models(assets_);
        vision::Tracker tracker(models);
        while (wanted()) {
            if (!source_) source_ = module.open_source(source_name_);
            if (std::optional<Image> frame = source_->next_frame()) post(tracker.see(std::move(*frame)));
        }
    }

    bool wanted() const {
        const std::scoped_lock lock(shared_->mutex);
        return shared_->wanted;
    }

    void post(Sighting sighting) {
        const std::scoped_lock lock(shared_->mutex);
        if (!shared_->wanted) return;
        std::vector<Sighting>& sightings = shared_->sightings;
        if (sightings.size() == sightings_kept) sightings.erase(sightings.begin());
        sightings.push_back(std::move(sighting));
    }

    std::shared_ptr<SharedState> shared_;
    std::filesystem::path assets_;
    std::string source_name_;
    std::unique_ptr<vision::FrameSource> source_;
};

class ThreadedCamera final : public Camera {
public:
    ThreadedCamera(std::filesystem::path assets, std::string source)
        : assets_(std::move(assets)), source_(std::move(source)) {}

    ~ThreadedCamera() override {
        if (!worker_.joinable()) return;
        std::unique_lock lock(shared_->mutex);
        shared_->wanted = false;
        shared_->quitting = true;
        shared_->changed.notify_all();
        if (shared_->changed.wait_for(lock, shutdown_timeout, [&] { return shared_->finished; }))
            worker_.join();
        else
            worker_.detach();
    }

    bool installed() const override {
        std::error_code ignored;
        return std::filesystem::exists(vision::module_file(assets_), ignored);
    }

    void open() override {
        if (!worker_.joinable()) worker_ = std::thread(CameraWorker(shared_, assets_, source_));
        const std::scoped_lock lock(shared_->mutex);
        shared_->wanted = true;
        shared_->changed.notify_all();
    }

    void close() override {
        const std::scoped_lock lock(shared_->mutex);
        shared_->wanted = false;
        shared_->sightings.clear();
    }

    bool is_open() const override {
        const std::scoped_lock lock(shared_->mutex);
        return shared_->wanted || shared_->holding;
    }

    std::vector<Sighting> take_sightings() override {
        const std::scoped_lock lock(shared_->mutex);
        return std::exchange(shared_->sightings, {});
    }

    std::optional<CameraFault> take_fault() override {
        const std::scoped_lock lock(shared_->mutex);
        return std::exchange(shared_->fault, std::nullopt);
    }

private:
    std::filesystem::path assets_;
    std::string source_;
    std::shared_ptr<SharedState> shared_ = std::make_shared<SharedState>();
    std::thread worker_;
};

}  // namespace

std::unique_ptr<Camera> make_camera(std::filesystem::path asset_folder, std::string source) {
    return std::make_unique<ThreadedCamera>(std::move(asset_folder), std::move(source));
}

}  // namespace sg
