#include "svg/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

#include "store/rules/drawing.hpp"

namespace sg {

// The system ends the process when it runs out of time, and refuses it more memory.
void prepare_to_draw() {
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_CPU, Drawing::most_cpu_seconds);
    limit(RLIMIT_DATA, rlim_t{Drawing::most_megabytes} << 20U);
    limit(RLIMIT_CORE, 0);
    alarm(Drawing::most_seconds);
    // librsvg would start a thread for each core, and their stacks would count against the memory.
    setenv("RAYON_NUM_THREADS", "1", 1);
}

}  // namespace sg
