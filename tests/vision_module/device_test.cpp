// This program's own `ioctl` makes /dev/zero a simulated Video4Linux camera, below the real capture code.
#include <gtest/gtest.h>
#include <linux/videodev2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdarg>

#include "vision_module/installation.hpp"

namespace sg {
namespace {

constexpr const char* simulated_device = "/dev/zero";

struct SimulatedDriver {
    static constexpr unsigned frame_bytes = 640 * 480 * 2;

    std::atomic<int> error = 0;  // the answer to every request
    std::atomic<int> frames_waiting = 0;
    std::atomic<int> glitches = 0;  // how many requests for a frame will fail with EIO
    std::atomic<int> starts = 0;
    std::atomic<bool> streaming = false;
    std::atomic<bool> stuck = false;
    std::atomic<bool> blocking = false;

    int answer(unsigned long request, void* argument) {
        while (stuck) {
            blocking = true;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        if (error != 0) return error;
        switch (request) {
            case VIDIOC_QUERYCAP:
                static_cast<v4l2_capability*>(argument)->capabilities =
                    V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
                return 0;
            case VIDIOC_S_FMT:
                static_cast<v4l2_format*>(argument)->fmt.pix.pixelformat = V4L2_PIX_FMT_YUYV;
                return 0;
            case VIDIOC_REQBUFS: static_cast<v4l2_requestbuffers*>(argument)->count = 4; return 0;
            case VIDIOC_QUERYBUF: static_cast<v4l2_buffer*>(argument)->length = frame_bytes; return 0;
            case VIDIOC_STREAMON:
                glitches = 0;
                ++starts;
                [[fallthrough]];
            case VIDIOC_STREAMOFF: streaming = request == VIDIOC_STREAMON; return 0;
            case VIDIOC_DQBUF:
                if (glitches > 0) {
                    --glitches;
                    return EIO;
                }
                if (frames_waiting == 0) return EAGAIN;
                --frames_waiting;
                static_cast<v4l2_buffer*>(argument)->bytesused = frame_bytes;
                return 0;
            case VIDIOC_G_INPUT:
            case VIDIOC_ENUMINPUT:
            case VIDIOC_QBUF: return 0;
            default: return ENOTTY;
        }
    }
};

SimulatedDriver driver;

class CameraDevice : public testing::Test {
protected:
    CameraDevice() { driver.error = driver.frames_waiting = driver.starts = 0; }

    void start() {
        camera->open();
        driver.frames_waiting = 1;
        EXPECT_EQ(next_sighting(*camera).preview.height, 240);
    }

    std::unique_ptr<Camera> camera = make_camera(asset_folder(), simulated_device);
};

TEST_F(CameraDevice, StreamsOnlyWhileOpen) {
    start();
    EXPECT_TRUE(driver.streaming);
    camera->close();
    wait_until([&] { return !camera->is_open(); });
    EXPECT_FALSE(driver.streaming);
}

TEST_F(CameraDevice, OnlyTheNewestOfTheWaitingFramesIsRead) {
    start();
    driver.frames_waiting = 20;
    wait_until([&] { return !camera->take_sightings().empty(); });
    EXPECT_EQ(driver.frames_waiting, 0);
}

TEST_F(CameraDevice, BusyAndForbiddenAreToldApart) {
    driver.error = EBUSY;
    EXPECT_EQ(fault_on_opening(simulated_device).kind, CameraFault::Kind::Busy);
    driver.error = EACCES;
    EXPECT_EQ(fault_on_opening(simulated_device).kind, CameraFault::Kind::Denied);
}

TEST_F(CameraDevice, UnpluggedItClosesAndPluggedInItOpensAgain) {
    start();
    driver.error = ENODEV;
    const CameraFault fault = next_fault(*camera);
    EXPECT_EQ(fault.kind, CameraFault::Kind::Unplugged);
    EXPECT_EQ(fault.subject, simulated_device);
    EXPECT_FALSE(camera->is_open());
    driver.error = 0;
    start();
}

TEST_F(CameraDevice, APassingLossOfSignalIsNoFault) {
    start();
    driver.glitches = 5;
    driver.frames_waiting = 1;
    EXPECT_EQ(next_sighting(*camera).preview.height, 240);
    EXPECT_EQ(driver.glitches, 0);
    EXPECT_FALSE(camera->take_fault());
}

TEST_F(CameraDevice, ADriverThatStopsAfterALossOfSignalIsRestarted) {
    start();
    driver.glitches = 1'000'000;
    driver.frames_waiting = 1;
    EXPECT_EQ(next_sighting(*camera).preview.height, 240);
    EXPECT_EQ(driver.starts, 2);
    EXPECT_FALSE(camera->take_fault());
}

TEST_F(CameraDevice, ASignalThatNeverReturnsIsUnreadableAndNotUnplugged) {
    start();
    driver.error = EIO;
    EXPECT_EQ(next_fault(*camera).kind, CameraFault::Kind::Unreadable);
}

TEST_F(CameraDevice, AStuckDriverDoesNotHoldUpShutdown) {
    start();
    driver.stuck = true;
    wait_until([] { return driver.blocking.load(); });
    camera->close();
    EXPECT_TRUE(camera->is_open());
    camera.reset();
    const auto threads = [] {
        return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/task"));
    };
    const auto with_worker = threads();
    driver.stuck = false;
    wait_until([] { return !driver.streaming; });
    // The worker was left behind, and must be gone before the program is.
    wait_until([&] { return threads() < with_worker; });
}

}  // namespace
}  // namespace sg

extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
    va_list arguments;
    va_start(arguments, request);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    struct stat opened{};
    struct stat simulated{};
    if (fstat(file, &opened) != 0 || stat(sg::simulated_device, &simulated) != 0 ||
        opened.st_rdev != simulated.st_rdev)
        return static_cast<int>(syscall(SYS_ioctl, file, request, argument));
    errno = sg::driver.answer(request, argument);
    return errno == 0 ? 0 : -1;
}
