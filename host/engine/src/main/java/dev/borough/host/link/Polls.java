package dev.borough.host.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/** Where rewritten code asks whether it must stop. Until some callback is overdue, the answer is one flag. */
public final class Polls {
    private static final MethodHandle CALM = MethodHandles.zero(int.class);

    /** The JIT compiler takes a call site's target for a constant, and throws its code away when that changes. */
    private static final MutableCallSite STATE = new MutableCallSite(CALM);

    @SuppressWarnings("StaticAssignmentOfThrowable") // It holds nothing, and a stop must need no memory.
    private static final Stop STOP = new Stop();

    /** How many callbacks are being stopped, in any city. */
    private static volatile int alarms;

    private Polls() {}

    /** At each method's entry. Compiled, it is no code at all, so a loop's body stays fit to vectorise. */
    public static void enter(String mod) {
        if (STATE.getTarget() != CALM) check(mod);
    }

    /** At each backward jump. It reads memory, since a compiled loop may have no point at which it can be thrown away. */
    public static void loop(String mod) {
        if (alarms > 0) check(mod);
    }

    /** For the host, wherever control comes back to it from a mod that may have caught the stop. */
    public static void returned(String mod) {
        if (STATE.getTarget() == CALM) return;
        Turn turn = Lane.current().turn;
        if (turn != null && (turn.wasStopped() || turn.stops(mod))) throw STOP;
    }

    private static void check(String mod) {
        Turn turn = Lane.current().turn;
        if (turn != null && turn.stops(mod)) throw STOP;
    }

    static synchronized void count(int change) {
        int now = alarms + change;
        // In this order, so that whatever a loop's poll has stopped is noticed when it returns.
        STATE.setTarget(now == 0 ? CALM : MethodHandles.constant(int.class, 1));
        alarms = now;
    }

    /** It is thrown again at every poll, for as long as the callback goes on. */
    private static final class Stop extends Error {
        Stop() {
            super("the watchdog has stopped this mod", null, false, false);
        }
    }
}
