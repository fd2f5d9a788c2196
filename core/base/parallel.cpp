#include "core/base/parallel.h"

#include "core/base/text.h"

#include <future>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace barrierlab {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    const auto step = [&, english = InEnglish::holds()](std::size_t index) {
        const InEnglish likeTheCaller(english);
        work(index);
    };
#ifdef __SANITIZE_THREAD__ // It cannot see TBB's own synchronisation, so it gets two plain threads.
    const auto everyOther = [&](std::size_t first) {
        for (std::size_t index = first; index < count; index += 2)
            step(index);
    };
    std::future<void> odd = std::async(count > 1 ? std::launch::async : std::launch::deferred, everyOther, 1);
    everyOther(0);
    odd.get();
#else
    // Isolated, so that a thread that waits here never picks up another loop's long task.
    // With a context of its own, or an exception in an outer loop would make this one return half done.
    tbb::task_group_context own(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, step, own); });
#endif
}

} // namespace barrierlab
