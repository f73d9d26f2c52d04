package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.EnumCodec;

/**
 * Calls one body for a run of rows. Each body has a generated subclass of its own, so the call inside has one receiver:
 * the JIT compiler inlines it, dissolves the copies, and can vectorise what is left.
 */
public abstract class Loop {
    /** By parameter, then by column. */
    protected final EnumCodec[][] codecs;

    protected Loop(EnumCodec[][] codecs) {
        this.codecs = codecs;
    }

    /**
     * @param positions where each parameter is among the columns
     * @param indices each row's slot
     */
    public abstract void run(
            Each body, Columns[] columns, int[] positions, int[] indices, Slots slots, int from, int to);

    public static RuntimeException wroteReadOnly(String field) {
        return new IllegalStateException(
                field + " was written, but the query only reads it: declare it with write, or optionalWrite");
    }
}
