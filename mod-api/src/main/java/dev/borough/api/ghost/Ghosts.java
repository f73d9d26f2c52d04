package dev.borough.api.ghost;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * For the few ghosts that need code. Allowed only during set-up. A prefab has one classifier, one serializer and one pre-serializer, whatever their
 * components: a later mod's replaces an earlier's, and a second from the same mod fails it.
 */
public interface Ghosts {
    /** Decides, as each object of a prefab becomes a ghost, whether every guest predicts it. An answer of null leaves that to {@link Ghost#predicted}. */
    <T> void classify(String prefab, Class<T> component, Function<T, @Nullable Boolean> predicts);

    /** Has the numbers of one component of a prefab's ghosts written and read by your own code. It must have a {@link GhostField}, be no buffer and send no text. */
    void serialize(String prefab, Class<?> component, Serializer serializer);

    /** Lets you change those numbers before they are sent. It runs once in a frame in which some have changed, for all guests. */
    void preSerialize(String prefab, Class<?> component, Consumer<Chunk> change);

    /** One component of up to 32 ghosts, as whole numbers. */
    interface Chunk {
        /**
         * The 32 values of a {@link GhostField} of at most 32 bits: quantized, or else its bits. Where there is no ghost, or the guest is not
         * to have it, they are 0. Only a pre-serializer and {@link Serializer#read} change anything by writing to them.
         */
        int[] values(String field);
    }

    /** Both get the same baseline: what the guest is known to have. */
    interface Serializer {
        /** On the host. At most 64 KB. */
        byte[] write(Chunk now, Chunk baseline);

        /** On the guest. {@code now} starts as a copy of the baseline, and must end as it was on the host. */
        void read(byte[] data, Chunk now, Chunk baseline);
    }
}
