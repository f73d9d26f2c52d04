package dev.borough.host.ghost;

import dev.borough.api.ghost.Ghosts;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Codes a snapshot as its difference from one that the guest has: a change mask, and then each changed column in whichever way suits it. What moves
 * steadily is coded against a line through two baselines.
 */
final class Delta {
    /** Few lanes have changed: which, and by how much. */
    private static final int SPARSE = 0;

    /** Every lane's difference from its prediction. */
    private static final int STEADY = 1;

    /** The least value, and every lane's distance from it at one width. It needs no baseline. */
    private static final int PLAIN = 2;

    private static final int FEW = 8;
    private static final int FRACTION = 12;
    private static final int MOST_CUSTOM_BYTES = 1 << 16;
    private static final int MOST_BLOB = 1 << 26;

    /**
     * What both sides have.
     *
     * @param age the frames from it to now
     * @param gap the frames from the older one to it, or 0 if there is none
     */
    record Baseline(Snapshot last, int age, Snapshot older, int gap) {
        /** How far to go on along the line, in fixed point. */
        long reach() {
            return gap == 0 ? 0 : ((long) age << FRACTION) / gap;
        }
    }

    private final GhostHooks hooks;
    private final int[] errors = new int[Snapshot.LANES];

    Delta(GhostHooks hooks) {
        this.hooks = hooks;
    }

    private static int predict(int last, int older, long reach) {
        return last + (int) (((last - older) * reach + (1 << (FRACTION - 1))) >> FRACTION);
    }

    void write(GhostCollectionPrefabSerializer serializer, Snapshot now, Baseline base, BitWriter out) {
        Snapshot last = serializer.customSerializer == null
                ? base.last
                : writeCustom(serializer, serializer.customSerializer, now, base.last, out);
        long reach = base.reach();
        for (int first = 0; first < serializer.changeMaskBits; first += Integer.SIZE) {
            int count = Math.min(Integer.SIZE, serializer.changeMaskBits - first);
            int mask = 0;
            for (int i = 0, column = first; i < count; i++, column++) {
                int buffer = column - serializer.snapshotSize;
                if (buffer < 0
                        ? !Arrays.equals(now.numbers[column], last.numbers[column])
                        : !Arrays.deepEquals(now.blobs[buffer], last.blobs[buffer])) mask |= 1 << i;
            }
            out.write(Integer.toUnsignedLong(mask), count);
            for (; mask != 0; mask &= mask - 1) {
                int column = first + Integer.numberOfTrailingZeros(mask);
                int buffer = column - serializer.snapshotSize;
                if (buffer < 0)
                    writeColumn(
                            now.numbers[column],
                            last.numbers[column],
                            base.older.numbers[column],
                            reach,
                            base.age == 0,
                            out);
                else writeBlobs(now.blobs[buffer], last.blobs[buffer], out);
            }
        }
    }

    Snapshot read(GhostCollectionPrefabSerializer serializer, Baseline base, BitReader in) {
        Snapshot now = base.last.draft();
        if (serializer.customSerializer != null && in.flag())
            readCustom(serializer, serializer.customSerializer, now, base.last, bytesOf(in));
        return readRest(serializer, now, base, in);
    }

    /** No code's length depends on a baseline, so one can be passed over without it. */
    void skip(GhostCollectionPrefabSerializer serializer, BitReader in) {
        if (serializer.customSerializer != null && in.flag()) bytesOf(in);
        readRest(
                serializer, serializer.nothing.draft(), new Baseline(serializer.nothing, 0, serializer.nothing, 0), in);
    }

    private static byte[] bytesOf(BitReader in) {
        byte[] data = new byte[in.number(in.left() / Byte.SIZE)];
        for (int i = 0; i < data.length; i++) data[i] = (byte) in.read(Byte.SIZE);
        return data;
    }

    private static Snapshot readRest(
            GhostCollectionPrefabSerializer serializer, Snapshot now, Baseline base, BitReader in) {
        for (int first = 0; first < serializer.changeMaskBits; first += Integer.SIZE) {
            for (int mask = in.read(Math.min(Integer.SIZE, serializer.changeMaskBits - first));
                    mask != 0;
                    mask &= mask - 1) {
                int column = first + Integer.numberOfTrailingZeros(mask);
                int buffer = column - serializer.snapshotSize;
                if (buffer < 0)
                    now.numbers[column] = readColumn(now.numbers[column], base.older.numbers[column], base.reach(), in);
                else now.blobs[buffer] = readBlobs(now.blobs[buffer], in);
            }
        }
        return now;
    }

    private void writeColumn(int[] now, int[] last, int[] older, long reach, boolean isFirst, BitWriter out) {
        int changed = Snapshot.lanesUnlike(now, last);
        if (Integer.bitCount(changed) <= FEW) {
            out.write(SPARSE | (Integer.bitCount(changed) - 1) << 2, 5);
            for (; changed != 0; changed &= changed - 1) {
                int lane = Integer.numberOfTrailingZeros(changed);
                out.write(lane, 5);
                out.signed(now[lane] - last[lane]);
            }
        } else if (isFirst) {
            writePlain(now, out);
        } else {
            for (int lane = 0; lane < Snapshot.LANES; lane++)
                errors[lane] = now[lane] - predict(last[lane], older[lane], reach);
            out.write(STEADY, 2);
            out.signed(errors);
        }
    }

    private static void writePlain(int[] now, BitWriter out) {
        IntSummaryStatistics range = IntStream.of(now).summaryStatistics();
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(range.getMax() - range.getMin());
        out.write(PLAIN, 2);
        out.signed(range.getMin());
        out.number(width);
        for (int value : now) out.write(Integer.toUnsignedLong(value - range.getMin()), width);
    }

    private static int[] readColumn(int[] last, int[] older, long reach, BitReader in) {
        int[] now = last.clone();
        int way = in.read(2);
        BitReader.require(way <= PLAIN);
        if (way == SPARSE) {
            for (int left = in.read(3); left >= 0; left--) now[in.read(5)] += in.signed();
        } else if (way == STEADY) {
            for (int lane = 0; lane < Snapshot.LANES; lane++)
                now[lane] = predict(last[lane], older[lane], reach) + in.signed();
        } else {
            int least = in.signed();
            int width = in.number(Integer.SIZE);
            Arrays.setAll(now, lane -> least + in.read(width));
        }
        return now;
    }

    /** A changed blob is its length, and then each number that differs from the last blob's, after how many that do not. */
    private static void writeBlobs(int[][] now, int[][] last, BitWriter out) {
        for (int lane = 0; lane < Snapshot.LANES; lane++) {
            int[] blob = now[lane];
            out.flag(!Arrays.equals(blob, last[lane]));
            if (Arrays.equals(blob, last[lane])) continue;
            int[] was = Arrays.copyOf(last[lane], blob.length);
            out.number(blob.length);
            for (int i = 0; i < blob.length; i++) {
                int same = Arrays.mismatch(blob, i, blob.length, was, i, blob.length);
                out.number(same < 0 ? blob.length - i : same);
                if (same < 0) break;
                i += same;
                out.signed(blob[i] - was[i]);
            }
        }
    }

    private static int[][] readBlobs(int[][] last, BitReader in) {
        int[][] now = last.clone();
        for (int lane = 0, room = MOST_BLOB; lane < Snapshot.LANES; lane++) {
            if (!in.flag()) continue;
            int[] blob = Arrays.copyOf(last[lane], in.number(room));
            room -= blob.length;
            for (int i = 0; i < blob.length; i++) {
                i += in.number(blob.length - i);
                if (i < blob.length) blob[i] += in.signed();
            }
            now[lane] = blob;
        }
        return now;
    }

    /** Returns what the guest has once it has read this. A mod that has failed leaves its columns to the usual code. */
    private Snapshot writeCustom(
            GhostCollectionPrefabSerializer serializer,
            GhostHooks.Hook<Ghosts.Serializer> hook,
            Snapshot now,
            Snapshot last,
            BitWriter out) {
        Slot slot = serializer.slotOf(hook.component().id()).orElseThrow();
        byte[][] data = new byte[1][];
        boolean isWritten = hooks.call(hook, code -> {
            data[0] = code.write(slot.viewOf(now.draft()), slot.viewOf(last.draft()));
            if (data[0].length > MOST_CUSTOM_BYTES)
                throw new IllegalStateException("its serializer wrote more than 64 KB");
        });
        out.flag(isWritten);
        if (!isWritten) return last;
        out.number(data[0].length);
        for (byte each : data[0]) out.write(each & 0xff, Byte.SIZE);
        Snapshot covered = last.draft();
        for (int i = 0; i < slot.rule().fields.size(); i++) {
            if (!slot.rule().fields.get(i).isWide()) covered.numbers[slot.columnOf(i)] = now.numbers[slot.columnOf(i)];
        }
        return covered;
    }

    private void readCustom(
            GhostCollectionPrefabSerializer serializer,
            GhostHooks.Hook<Ghosts.Serializer> hook,
            Snapshot now,
            Snapshot last,
            byte[] data) {
        Slot slot = serializer.slotOf(hook.component().id()).orElseThrow();
        if (!hooks.call(hook, code -> code.read(data, slot.viewOf(now), slot.viewOf(last.draft()))))
            throw new IllegalArgumentException("mod " + hook.mod() + " could not read its ghosts");
        for (int column = slot.first(); column < slot.end(); column++)
            now.numbers[column] = now.numbers[column].clone();
    }
}
