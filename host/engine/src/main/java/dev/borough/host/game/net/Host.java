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

/** Serves a city to guests, during its frames. A guest that misbehaves is dropped, and nothing else is touched. */
public final class Host {
    public static final int MOST_GUESTS = 64;

    /** For each guest, unless it is set: 480 KB a second. */
    public static final int BYTES_A_FRAME = 16_000;

    private static final int MOST_REASONS_LOGGED = 10;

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
    private final Players players;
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
        players = new Players(city.world().clock.guests, city.desk());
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
        for (Peer peer : peers) {
            if (!peer.isGone) hear(peer, ticks);
        }
        peers.removeIf(peer -> peer.isGone);
        nanos += System.nanoTime() - start;
        city.desk().frame(ticks, seconds);
        if (peers.isEmpty()) return;
        start = System.nanoTime();
        ledger.update();
        List<String> failed = city.failed().get();
        for (Peer peer : peers) {
            if (peer.outbox == null) continue;
            peer.tellOf(failed);
            peer.outbox.send((int) city.world().clock.tick, ticks, budget);
        }
        nanos += System.nanoTime() - start;
    }

    private void letIn() {
        for (Peer peer; (peer = arrivals.poll()) != null; ) peers.add(peer);
    }

    private void hear(Peer peer, int ticks) {
        try {
            peer.read(hello -> greet(peer, hello));
            if (peer.mailbox.isClosed()) throw new IllegalArgumentException("it has left");
            if (peer.hasOrders()) players.remember(peer);
            peer.act(city.desk(), (int) city.world().clock.tick, ticks);
        } catch (IllegalArgumentException e) {
            dismiss(peer, String.valueOf(e.getMessage()));
        }
    }

    /** What a guest must say. */
    Message.Hello hello(String pass) {
        return Message.Hello.of(city, pass);
    }

    private void greet(Peer peer, Message.Hello hello) {
        List<String> differences = Mismatch.between(hello(hello.pass()), hello);
        if (!differences.isEmpty()) throw new IllegalArgumentException(String.join("\n", differences));
        String digest = Players.digestOf(hello.pass());
        // The earlier connection may be one that has died unnoticed.
        for (Peer other : peers) {
            if (other.player > 0 && other.digest.equals(digest)) dismiss(other, "the same player has joined again");
        }
        if (peers.stream().filter(other -> other.player > 0).count() >= MOST_GUESTS)
            throw new IllegalArgumentException("the city has " + MOST_GUESTS + " guests already");
        peer.player = players.numberFor(digest, peers);
        peer.digest = digest;
        peer.outbox = new Outbox(ledger, peer.player, peer);
        Message.send(
                peer.channel,
                message -> message.welcome = new Message.Welcome(peer.player, city.world().clock.settings));
        log.accept("Player " + peer.player + " has joined");
    }

    private void dismiss(Peer peer, String reason) {
        Message.send(peer.channel, message -> message.farewell = reason.lines().toList());
        peer.channel.close();
        if (peer.player > 0) log.accept("Player " + peer.player + " is gone: " + reason);
        else
            reason.lines()
                    .limit(MOST_REASONS_LOGGED)
                    .forEach(line -> log.accept("A guest was turned away: " + Text.printable(Text.quote(line))));
        players.release(peer.digest);
        peer.player = 0;
        peer.isGone = true;
    }

    /** Sends every guest away. */
    public void dismissAll(String reason) {
        letIn();
        peers.forEach(peer -> dismiss(peer, reason));
        peers.clear();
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
