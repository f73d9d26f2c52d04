package dev.borough.host.ghost;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the host knows of one guest's ghosts, and the choice of what to send it next. */
public final class Outbox {
    /** Where it sends. */
    public interface Post {
        void datagram(byte[] packet);

        void reliable(byte[] packet);

        /** Tells the guest of a serializer, reliably. */
        void announce(GhostCollectionPrefabSerializer serializer);
    }

    /** It fits in a QUIC datagram on any path. A block that needs more goes reliably. */
    public static final int PACKET_BYTES = 1100;

    private static final int MOST_RELIABLE_BYTES = 1 << 20;

    /** At this distance, in metres, a ghost's priority is half. */
    private static final float NEAR = 100;

    /** Beyond this it falls no further, so that nothing starves. */
    private static final float FAR = 1e6f;

    /** One sending of a block: its snapshot, and what the guest was shown of that. */
    private record Sent(Track track, int frame, Snapshot source, Snapshot view) {}

    private record Packet(int sequence, int bytes, List<Sent> blocks) {}

    private static final class Track {
        final Block block;

        @Nullable
        Sent last;

        @Nullable
        Sent acknowledged;

        @Nullable
        Sent older;

        /** The frame since which it has waited. */
        int since;

        /** How many reliable messages the guest must have taken in first. */
        int waitsFor;

        boolean isListed;
        int predicted;

        Track(Block block) {
            this.block = block;
        }
    }

    private final Ledger ledger;
    private final int player;
    private final Post post;
    private final Delta delta;
    private final BitWriter out = new BitWriter();
    private final List<Track> tracks = new ArrayList<>();
    private final List<Track> listed = new ArrayList<>();
    private final Map<GhostCollectionPrefabSerializer, Integer> announced = new HashMap<>();
    private final Deque<Packet> datagrams = new ArrayDeque<>();
    private final Deque<Packet> reliables = new ArrayDeque<>();
    private List<Sent> packing = new ArrayList<>();
    private long[] ranks = new long[0];
    private int sequence;
    private int reliableSent;
    private int reliableTaken;
    private int reliableBytes;
    private int heardFrame = -1;
    private int lag;
    private float x;
    private float z;

    /** The bytes that may still be sent. A large packet leaves a debt. */
    private int allowance;

    /** Whether the last frame took most of its budget. If not, blocks go in the order of their ids, which then cost a few bits each. */
    private boolean isTight = true;

    public Outbox(Ledger ledger, int player, Post post) {
        this.ledger = ledger;
        this.player = player;
        this.post = post;
        delta = new Delta(ledger.collection.hooks);
    }

    /** @throws IllegalArgumentException if it is malformed, or tells of what was never sent */
    public void receive(byte[] bytes) {
        Receipt receipt = Receipt.read(bytes);
        BitReader.require(receipt.newest() >= -1
                && receipt.newest() < sequence
                && receipt.reliable() <= reliableSent
                && receipt.frame() <= ledger.frame);
        if (receipt.frame() >= heardFrame) {
            heardFrame = receipt.frame();
            x = receipt.x();
            z = receipt.z();
            if (heardFrame >= 0) lag = Math.min(300, ledger.frame - heardFrame);
        }
        for (Iterator<Packet> all = datagrams.iterator(); all.hasNext(); ) {
            Packet packet = all.next();
            if (packet.sequence > receipt.newest()) break;
            if (!receipt.taken().get(receipt.newest() - packet.sequence)) continue;
            packet.blocks.forEach(Outbox::acknowledge);
            all.remove();
        }
        reliableTaken = Math.max(reliableTaken, receipt.reliable());
        while (!reliables.isEmpty() && reliables.getFirst().sequence <= reliableTaken) {
            reliableBytes -= reliables.getFirst().bytes;
            reliables.removeFirst().blocks.forEach(Outbox::acknowledge);
        }
    }

    private static void acknowledge(Sent sent) {
        Track track = sent.track;
        if (track.acknowledged != null && track.acknowledged.frame >= sent.frame) return;
        track.older = track.acknowledged;
        track.acknowledged = sent;
    }

    /** How many blocks the guest is not yet known to have as they are. */
    public int outstanding() {
        return ledger.blocks().size()
                - tracks.size()
                + (int) tracks.stream().filter(track -> !isInStep(track)).count();
    }

    private static boolean isInStep(Track track) {
        return track.acknowledged != null && track.acknowledged.source == track.block.snapshot;
    }

    /** Call it once after each update of the ledger. At least one datagram goes, so that the guest knows the time. */
    public void send(int tick, int speed, int budget) {
        while (tracks.size() < ledger.blocks().size())
            admit(new Track(ledger.blocks().get(tracks.size())));
        for (int i = 0; i < ledger.changed.size(); i++) list(tracks.get(ledger.changed.get(i).id));
        allowance = (int) Math.min(budget, (long) allowance + budget);
        Header header = new Header(0, ledger.frame, tick, speed, lag);
        begin(header);
        int left = rank();
        while (left > 0 && allowance > out.bits() / Byte.SIZE) add(listed.get((int) ranks[--left]), header);
        isTight = left > 0 || allowance < budget / 4;
        post(false);
    }

    private void admit(Track track) {
        tracks.add(track);
        track.waitsFor = announced.computeIfAbsent(track.block.serializer, serializer -> {
            post.announce(serializer);
            return ++reliableSent;
        });
        list(track);
    }

    private void list(Track track) {
        Block block = track.block;
        track.predicted = block.serializer.predictionOwnerOffset < 0
                ? block.predicted
                : block.serializer.predictedBy(block.snapshot, player);
        if (track.isListed) return;
        track.isListed = true;
        track.since = ledger.frame - 1;
        listed.add(track);
    }

    /** Drops what needs no more sending, and sorts what is due, the most urgent last. Returns how many that is. */
    private int rank() {
        if (ranks.length < listed.size()) ranks = new long[2 * listed.size()];
        int kept = 0;
        int due = 0;
        for (int i = 0; i < listed.size(); i++) {
            Track track = listed.get(i);
            // A guest rolls back to the newest snapshot of what it predicts, so that must be recent even if it is the
            // same.
            boolean repeats =
                    track.predicted != 0 || (!track.block.serializer.staticOptimization && track.block.occupied != 0);
            track.isListed = repeats || !isInStep(track);
            if (!track.isListed) continue;
            Sent last = track.last;
            boolean isOnItsWay = !repeats
                    && last != null
                    && last.source == track.block.snapshot
                    && ledger.frame - last.frame <= lag + 2;
            if (!isOnItsWay && track.waitsFor <= reliableTaken)
                ranks[due++] =
                        (long) (isTight ? Float.floatToRawIntBits(priority(track)) : ~track.block.id) << Integer.SIZE
                                | kept;
            listed.set(kept++, track);
        }
        listed.subList(kept, listed.size()).clear();
        Arrays.sort(ranks, 0, due);
        return due;
    }

    private float priority(Track track) {
        Block block = track.block;
        if (track.predicted != 0 && block.serializer.predictionOwnerOffset >= 0) return Float.MAX_VALUE;
        float distance = block.occupied == 0
                ? 0
                : block.serializer.distance(block.snapshot, Integer.numberOfTrailingZeros(block.occupied), x, z);
        return (float) block.serializer.baseImportance
                * (ledger.frame - track.since)
                / (1 + Math.min(distance, FAR) / NEAR);
    }

    private void add(Track track, Header header) {
        GhostCollectionPrefabSerializer serializer = track.block.serializer;
        long start = ledger.frame % Ledger.TIMED_EVERY == 0 ? System.nanoTime() : 0;
        Sent sent = new Sent(
                track,
                ledger.frame,
                track.block.snapshot,
                serializer.viewFor(track.block.snapshot, player, track.predicted));
        if (isNoNews(sent)) return;
        int before = out.bits();
        write(sent);
        int bits = out.bits() - before;
        if (out.bits() >= Byte.SIZE * PACKET_BYTES && !packing.isEmpty()) {
            out.cutTo(before);
            post(false);
            begin(header);
            write(sent);
        }
        boolean isLarge = out.bits() >= Byte.SIZE * PACKET_BYTES;
        if (isLarge && reliableBytes > MOST_RELIABLE_BYTES) {
            begin(header);
            return;
        }
        packing.add(sent);
        track.last = sent;
        track.since = ledger.frame;
        if (isLarge) {
            post(true);
            track.waitsFor = reliableSent;
            begin(header);
        }
        serializer.profilerMarker.bits += bits;
        serializer.profilerMarker.ghosts += Integer.bitCount(track.block.occupied);
        if (start != 0) serializer.profilerMarker.nanos += Ledger.TIMED_EVERY * (System.nanoTime() - start);
    }

    /** Whether all that has changed is hidden from this guest, who then must not even learn that something did. */
    private static boolean isNoNews(Sent sent) {
        Track track = sent.track;
        Sent known = track.acknowledged;
        if (known == null
                || !known.equals(track.last)
                || sent.view == sent.source
                || track.predicted != 0
                || !track.block.serializer.staticOptimization
                || !sent.view.isSameAs(known.view)) return false;
        track.last = new Sent(track, known.frame, sent.source, known.view);
        track.acknowledged = track.last;
        return true;
    }

    private void write(Sent sent) {
        GhostCollectionPrefabSerializer serializer = sent.track.block.serializer;
        Sent last = sent.track.acknowledged;
        Sent older = sent.track.older;
        Snapshot base = last == null ? serializer.nothing : last.view;
        int age = last == null ? 0 : sent.frame - last.frame;
        int gap = last == null || older == null ? 0 : last.frame - older.frame;
        out.signed(sent.track.block.id - (packing.isEmpty() ? -1 : packing.get(packing.size() - 1).track.block.id));
        out.number(age);
        if (age > 0) {
            out.number(gap);
        } else {
            out.whole((int) serializer.typeHash);
            out.whole((int) (serializer.typeHash >> Integer.SIZE));
        }
        delta.write(serializer, sent.view, new Delta.Baseline(base, age, older == null ? base : older.view, gap), out);
    }

    private void begin(Header header) {
        out.cutTo(0);
        new Header(sequence, header.frame(), header.tick(), header.speed(), header.lag()).write(out);
    }

    private void post(boolean isReliable) {
        out.number(0);
        byte[] bytes = out.toBytes();
        allowance -= bytes.length;
        if (isReliable) {
            reliables.add(new Packet(++reliableSent, bytes.length, packing));
            reliableBytes += bytes.length;
            post.reliable(bytes);
        } else {
            datagrams.add(new Packet(sequence++, bytes.length, packing));
            if (datagrams.size() > 2 * Receipt.WINDOW) datagrams.removeFirst();
            post.datagram(bytes);
        }
        packing = new ArrayList<>();
    }
}
