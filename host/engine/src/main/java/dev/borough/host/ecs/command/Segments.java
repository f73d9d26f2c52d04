package dev.borough.host.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.access.Access;
import dev.borough.host.problem.Text;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The recordings of one command buffer, by {@linkplain Access#segment segment}, and the deferred entities in them. */
final class Segments {
    /** Shared by all cities, so that a deferred entity is refused by every buffer but its own. */
    private static final AtomicInteger STAMPS = new AtomicInteger();

    final LongUnaryOperator resolver = this::resolve;

    private final Access access;

    /** Read without a lock: a thread only ever needs its own recording, or one finished before its job began. */
    private @Nullable Recording[] recordings = new Recording[1];

    /** One more than the last segment with commands. */
    private int end;

    private int stamp = STAMPS.incrementAndGet();

    /** The current recording, for as long as the system's {@linkplain Access#epoch epoch} is this. */
    private @Nullable Recording known;

    private long knownEpoch = -1;

    Segments(Access access) {
        this.access = access;
    }

    /** Fails unless the system is running. */
    Recording current() {
        Recording recording = known;
        return recording != null && knownEpoch == access.epoch() ? recording : find();
    }

    private Recording find() {
        access.requireRunning("this command buffer");
        int segment = access.segment();
        Recording recording = get(segment);
        if (recording == null || recording.first == 0) recording = open(segment);
        if (!access.isParallel()) {
            known = recording;
            knownEpoch = access.epoch();
        }
        return recording;
    }

    private synchronized Recording open(int segment) {
        if (segment >= Deferred.MOST_SEGMENTS) {
            throw new IllegalStateException("one update's parallel loops may record commands in at most "
                    + Text.count(Deferred.MOST_SEGMENTS, "chunk"));
        }
        if (segment >= recordings.length) {
            @Nullable Recording[] grown = Arrays.copyOf(recordings, 2 * segment);
            VarHandle.releaseFence();
            recordings = grown;
        }
        Recording recording = recordings[segment];
        if (recording == null) {
            recording = new Recording(access.storage.registry);
            recordings[segment] = recording;
        }
        recording.first = Deferred.first(stamp, segment);
        end = Math.max(end, segment + 1);
        return recording;
    }

    int end() {
        return end;
    }

    @Nullable
    Recording get(int segment) {
        @Nullable Recording[] all = recordings;
        return segment < all.length ? all[segment] : null;
    }

    /** Returns the handle, unless it is deferred and this buffer cannot be sure to have created it by now. */
    long check(long handle, Object use) {
        return handle >= 0 ? handle : checkDeferred(handle, use);
    }

    private long checkDeferred(long handle, Object use) {
        int segment = Deferred.segment(handle);
        Recording maker = segment <= access.serialSegment() || segment == access.segment() ? get(segment) : null;
        int number = Deferred.number(handle);
        if (maker != null && maker.first == handle - number && number < maker.created) return handle;
        throw new IllegalArgumentException("cannot use this deferred entity for " + use
                + ": it is good only in later commands of the buffer that made it,"
                + " until that buffer plays back, and in a parallel loop only for the same chunk");
    }

    /** In playback: the real handle for a deferred one whose entity has been placed, and any other as it is. */
    long resolve(long handle) {
        return handle >= 0 ? handle : requireNonNull(get(Deferred.segment(handle))).handles[Deferred.number(handle)];
    }

    /** Empties the buffer. What was not used since the last time is let go, so one burst does not hold memory. */
    void clear() {
        for (int i = 0; i < recordings.length; i++) {
            Recording recording = recordings[i];
            if (recording == null) continue;
            if (recording.first == 0) recordings[i] = null;
            recording.clear();
            recording.first = 0;
        }
        known = null;
        if (end > 0) stamp = STAMPS.incrementAndGet();
        end = 0;
    }
}
