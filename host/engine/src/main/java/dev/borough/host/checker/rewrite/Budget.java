package dev.borough.host.checker.rewrite;

import org.objectweb.asm.tree.MethodNode;

/** What may still be spent on analysing one class's data flow. That only makes code faster, so it can be left out. */
final class Budget {
    private static final long MOST_FOR_A_METHOD = 4_000_000;

    private long left = 10 * MOST_FOR_A_METHOD;

    boolean affords(MethodNode method) {
        long cost = (long) method.instructions.size()
                * (1 + method.maxLocals + method.maxStack + method.tryCatchBlocks.size());
        if (cost > Math.min(left, MOST_FOR_A_METHOD)) return false;
        left -= cost;
        return true;
    }
}
