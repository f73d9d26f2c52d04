package dev.borough.host.game.net;

import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import dev.borough.host.ghost.Ledger;
import dev.borough.host.ghost.Outbox;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Serves a city to guests, during its frames. A guest that misbehaves is dropped, and nothing else is touched. */
public final class Host {
    public static final int MOST_GUESTS = 64;

    /** For each guest, unless it is set: 480 KB a second. */
    public static final int BYTES_A_FRAME = 16_000;

    /**
     * What the ghosts of one prefab have cost, for all guests together.
     *
     * @param prefab empty for entities that are no objects
     * @param ghosts how many have been sent, each time counted
     * @param nanos estimated from one frame in 16
     */
    public record GhostCost(String prefab, String mod, long ghosts, long bytes, long nanos) {}

    private final Parts city;
    private final Ledger ledger;
    private final Consumer<String> log;
    private final Queue<Peer> arrivals = new ConcurrentLinkedQueue<>();
    private final List<Peer> peers = new ArrayList<>();
    private int budget = BYTES_A_FRAME;

    private long nanos;

    /** For the engine: use {@code City.host}. */
    public Host(Parts city, Consumer<String> log) {
        this.city = city;
        this.log = log;
        ledger = new Ledger(city.ghosts());
    }

    /** Takes a connection that the transport has let in. Any thread may call it. */
    public Channel.Listener admit(Channel channel) {
        Peer peer = new Peer(channel);
        arrivals.add(peer);
        return peer.mailbox;
    }

    /** For each guest. A frame may go over by one packet. */
    public void setBudget(int bytesAFrame) {
        budget = bytesAFrame;
    }

    /** For the engine. */
    public void frame(int ticks, float seconds) {
        long start = System.nanoTime();
        letIn();
        peers.removeIf(peer -> !hear(peer, ticks));
        nanos += System.nanoTime() - start;
        city.desk().frame(ticks, seconds);
        if (peers.isEmpty()) return;
        start = System.nanoTime();
        ledger.update();
        for (Peer peer : peers) {
            if (peer.outbox != null) peer.outbox.send((int) city.world().clock.tick, ticks, budget);
        }
        nanos += System.nanoTime() - start;
    }

    private void letIn() {
        for (Peer peer; (peer = arrivals.poll()) != null; ) peers.add(peer);
    }

    /** Returns whether it stays. */
    private boolean hear(Peer peer, int ticks) {
        try {
            peer.read(hello -> greet(peer, hello));
            if (peer.mailbox.isClosed()) return dismiss(peer, "it has left");
            peer.act(city.desk(), (int) city.world().clock.tick, ticks);
            return true;
        } catch (IllegalArgumentException e) {
            return dismiss(peer, String.valueOf(e.getMessage()));
        }
    }

    /** What a guest must say. */
    Message.Hello hello() {
        return Message.Hello.of(city);
    }

    private void greet(Peer peer, Message.Hello hello) {
        List<String> differences = Mismatch.between(hello(), hello);
        if (!differences.isEmpty()) throw new IllegalArgumentException(String.join("\n", differences));
        peer.player = IntStream.rangeClosed(2, MOST_GUESTS + 1)
                .filter(number -> peers.stream().noneMatch(other -> other.player == number))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the city has " + MOST_GUESTS + " guests already"));
        peer.outbox = new Outbox(ledger, peer.player, peer);
        Message.send(
                peer.channel,
                message -> message.welcome = new Message.Welcome(peer.player, city.world().clock.settings));
        log.accept("Player " + peer.player + " has joined");
    }

    private boolean dismiss(Peer peer, String reason) {
        Message.send(peer.channel, message -> message.farewell = reason.lines().toList());
        peer.channel.close();
        log.accept(
                peer.player == 0
                        ? "A guest was turned away: " + Text.printable(Text.quote(reason))
                        : "Player " + peer.player + " is gone: " + reason);
        // Their pawn must not drive on, nor wait for whoever next gets their number.
        if (peer.player > 0)
            Stream.of("base:steer", "base:release")
                    .forEach(
                            action -> city.desk().submit(peer.player, "{\"action\":\"" + action + "\"}", ruling -> {}));
        peer.player = 0;
        return false;
    }

    /** Sends every guest away. */
    public void dismissAll(String reason) {
        letIn();
        peers.removeIf(peer -> !dismiss(peer, reason));
    }

    /** Whether there are guests, and each is known to have every ghost as it is. */
    public boolean isInStep() {
        return !peers.isEmpty()
                && peers.stream().allMatch(peer -> peer.outbox != null && peer.outbox.outstanding() == 0);
    }

    /** All the time that serving guests has taken, but for their actions. */
    public long nanos() {
        return nanos;
    }

    /** Those that have been needed so far. */
    List<GhostCollectionPrefabSerializer> serializers() {
        return List.copyOf(city.ghosts().serializers());
    }

    /** By prefab. */
    public List<GhostCost> costs() {
        Map<String, GhostCost> costs = new TreeMap<>();
        for (GhostCollectionPrefabSerializer serializer : serializers()) {
            GhostCollectionPrefabSerializer.Marker marker = serializer.profilerMarker;
            String prefab = serializer.prefab();
            costs.merge(
                    prefab,
                    new GhostCost(
                            prefab,
                            prefab.isEmpty() ? Ids.ENGINE : Ids.modOf(prefab),
                            marker.ghosts,
                            marker.bits / Byte.SIZE,
                            marker.nanos),
                    (a, b) -> new GhostCost(prefab, a.mod, a.ghosts + b.ghosts, a.bytes + b.bytes, a.nanos + b.nanos));
        }
        return List.copyOf(costs.values());
    }

    /** The first thing that a guest in this process has otherwise than it should, among the components with some ids. Ask while {@link #isInStep}. */
    public Optional<String> firstDifference(Guest guest, Predicate<String> components) {
        return guest.auditAgainst(city.ghosts()).firstDifference(components);
    }
}
