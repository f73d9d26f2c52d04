package dev.borough.host.ecs.command;

/** The commands, as recorded. An op is one of these in its low bits, and an argument above them. */
final class Op {
    /** The argument indexes a {@link Recipe}, which has the values. It has no target. */
    static final int CREATE = 0;

    /** The argument is how many; the target is the prefab. */
    static final int INSTANTIATE = 1;

    /** The argument is a type. Unless that has no columns, each target has the next row of its {@link Staged}. */
    static final int ADD = 2;

    static final int ADD_IF_ABSENT = 3;
    static final int APPEND = 4;
    static final int ENABLE = 5;
    static final int DISABLE = 6;

    /** The argument is a type. */
    static final int REMOVE = 7;

    static final int DESTROY = 8;

    /** The argument indexes a {@link QueryCommand}. It has no target. */
    static final int QUERY = 9;

    static final int NONE = -1;

    private static final int BITS = 4;

    private Op() {}

    static int of(int code, int argument) {
        return (argument << BITS) | code;
    }

    static int code(int op) {
        return op & ((1 << BITS) - 1);
    }

    static int argument(int op) {
        return op >>> BITS;
    }
}
