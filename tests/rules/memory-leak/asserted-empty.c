// An assertion that goes through a flag, as GLib's do, says that a member is still null.
#include <stdlib.h>
#define TRUTH(e) ({ int t; if (e) t = 1; else t = 0; t; })
#define REQUIRE(e) do { if (__builtin_expect(TRUTH(e), 1)) ; else abort(); } while (0)
struct job { int armed; int *timer; };
void job_free(struct job *j) { free(j->timer); free(j); }
void job_arm(struct job *j)
{
    if (!j->armed) {
        REQUIRE(!j->timer);
        j->timer = malloc(sizeof(int));
        j->armed = 1;
    }
}
