package dev.borough.host.ecs.access;

import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** What one system has declared, and what it is doing now. */
public final class Access {
    /** How the system is using one component. */
    static final class Claim {
        boolean written;

        /** How many of its running loops take the component, and how many of those write it. */
        int loops;

        int writingLoops;

        /** Lets the system change a copy that is about to be stored, during which no other write may slip in. */
        <T> void edit(T copy, Consumer<T> change) {
            loops++;
            try {
                change.accept(copy);
            } finally {
                loops--;
            }
        }
    }

    public final Storage storage;
    /** The mods whose services it uses, and whose objects it may therefore share with their other users. */
    public final Set<String> providers = new HashSet<>();

    /** Whether declaring a write is refused. */
    public boolean isReadOnly;

    private final Workers workers;
    private final String name;
    private final Map<ComponentType, Claim> claims = new HashMap<>();

    /** For the host and tests: it may declare and be used at any time, and each write has a version of its own. */
    private final boolean free;

    private boolean declaring = true;
    private boolean running;
    private boolean parallel;
    private int loops;
    private int segment;
    private long epoch;
    private long version;
    private long since = -1;
    private long visited;
    private long allocatedElsewhere;

    /** @param name how messages refer to its owner, such as "system snow:melt" */
    public Access(Storage storage, Workers workers, String name, boolean free) {
        this.storage = storage;
        this.workers = workers;
        this.name = name;
        this.free = free;
        running = free;
    }

    Claim declare(ComponentType type, boolean write) {
        requireDeclaring("access to " + type);
        if (write && isReadOnly)
            throw misuse("declared a write to " + type + ", but rules and actions only read: record a command");
        Claim claim = claims.computeIfAbsent(type, key -> new Claim());
        claim.written |= write;
        return claim;
    }

    public void requireDeclaring(String what) {
        if (!declaring)
            throw misuse("declared " + what + " after its set-up: declare it there, and keep it in a field");
    }

    public void endSetUp() {
        declaring = free;
    }

    /** Whether one of the two writes what the other touches. */
    public boolean conflictsWith(Access other) {
        for (Map.Entry<ComponentType, Claim> mine : claims.entrySet()) {
            Claim theirs = other.claims.get(mine.getKey());
            if (theirs != null && (theirs.written || mine.getValue().written)) return true;
        }
        return false;
    }

    /**
     * Starts an update.
     *
     * @param runVersion what its writes are stamped with
     * @param lastRun the version of its last update, or -1
     */
    public void begin(long runVersion, long lastRun) {
        version = runVersion;
        since = lastRun;
        visited = 0;
        allocatedElsewhere = 0;
        running = true;
    }

    /** Ends an update, however it went: a stack overflow can skip any {@code finally}. */
    public void end() {
        epoch++;
        running = free;
        parallel = false;
        if (loops > 0) claims.values().forEach(claim -> claim.loops = claim.writingLoops = 0);
        loops = 0;
    }

    public long since() {
        return since;
    }

    long version() {
        return free ? storage.nextVersion() : version;
    }

    /** Whether this update has written some columns, and so may write them again with no change in their version. */
    public boolean isWriting(Columns columns) {
        return columns.version >= version;
    }

    public long visited() {
        return visited;
    }

    public long allocatedElsewhere() {
        return allocatedElsewhere;
    }

    public boolean isParallel() {
        return parallel;
    }

    public boolean isIterating() {
        return loops > 0;
    }

    /**
     * Where commands recorded now belong. Segments count up through an update, and each task of a parallel job has one
     * of its own, so playing them back in order is the order of a run on one thread.
     */
    public int segment() {
        return parallel ? segment + 1 + workers.task() : segment;
    }

    /** The last segment that is complete, or is this thread's own, whatever the other threads are doing. */
    public int serialSegment() {
        return segment;
    }

    /** Starts again from segment 0. Its command buffers must be empty. */
    public void rewind() {
        epoch++;
        segment = 0;
    }

    /** Changes whenever the segment does, and when an update ends. */
    public long epoch() {
        return epoch;
    }

    public void inParallel(int tasks, IntConsumer task) {
        epoch++;
        parallel = true;
        try {
            allocatedElsewhere += workers.run(tasks, task);
        } finally {
            parallel = false;
            segment += tasks + 1;
        }
    }

    void enterLoop() {
        loops++;
    }

    void leaveLoop(int entities) {
        loops--;
        visited += entities;
    }

    public void requireRunning(Object what) {
        if (!running) {
            throw new IllegalStateException("undeclared access: " + what + " belongs to " + name
                    + " and works only during its update. Declare your own in set-up");
        }
    }

    /** For what a parallel loop's body may not do. */
    public void requireSerial(Object what) {
        requireRunning(what);
        if (parallel) throw misuse("used " + what + " inside a parallel loop, where the result would depend on timing");
    }

    void requireRead(Claim claim, Object what) {
        if (running && !(parallel && claim.writingLoops > 0)) return;
        requireRunning(what);
        throw misuse("read through " + what + " inside a parallel loop that writes the same component");
    }

    void requireWrite(Claim claim, Object what) {
        requireSerial(what);
        if (claim.loops > 0) {
            throw misuse("wrote through " + what + " inside a forEach or update of the same component, where the write "
                    + "could be lost. Write to the parameter, or record a command");
        }
    }

    IllegalStateException misuse(String deed) {
        return new IllegalStateException(name + " " + deed);
    }
}
