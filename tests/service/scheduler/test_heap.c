#include "service/scheduler/heap.h"
#include "support/random.h"
#include "support/suite.h"

START_TEST(the_heap_gives_the_least_and_then_the_oldest)
{
    enum { COUNT = 200 };
    static HeapNode nodes[COUNT];
    int inserted_at[COUNT] = {0};
    Heap heap = {0};
    uint64_t seed = 1;
    for (int step = 1; step < 20000; step++) {
        int chosen = (int)random_between(&seed, 0, COUNT - 1);
        if (step % 3 == 0 && heap.first)
            chosen = (int)(heap.first - nodes);
        if (inserted_at[chosen]) {
            heap_remove(&heap, &nodes[chosen]);
        } else {
            nodes[chosen].key = (uint64_t)random_between(&seed, 0, 20);
            heap_insert(&heap, &nodes[chosen]);
        }
        inserted_at[chosen] = inserted_at[chosen] ? 0 : step;
        HeapNode *least = NULL;
        for (int i = 0; i < COUNT; i++)
            if (inserted_at[i] &&
                (!least || nodes[i].key < least->key ||
                 (nodes[i].key == least->key && inserted_at[i] < inserted_at[least - nodes])))
                least = &nodes[i];
        if (heap.first != least)
            ck_abort_msg("wrong first node at step %d", step);
    }
}
END_TEST

TEST_SUITE(heap)
{
    tcase_add_test(tests, the_heap_gives_the_least_and_then_the_oldest);
}
