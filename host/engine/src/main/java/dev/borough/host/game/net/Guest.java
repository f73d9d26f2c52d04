package dev.borough.host.game.net;

import dev.borough.api.action.Plan;
import dev.borough.host.game.action.Ruling;
import dev.borough.host.ghost.Audit;
import dev.borough.host.ghost.GhostCollection;
import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import dev.borough.host.ghost.Header;
import dev.borough.host.ghost.Inbox;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Keeps a replica of the host's city. Its clock runs ahead of the host's by a round trip, so that an intent gets there just before the tick for which
 * it is meant. In each frame it rolls what it predicts back to the newest snapshot, and plays its own intents forward from there.
 */
public final class Guest {
    /** Its clock may drift by this many frames before it is set. */
    private static final int SLACK = 2;

    private record Intent(String id, String json, int tick) {}

    private final Parts city;
    private final Joining link;
    private final Inbox inbox;
    private final Deque<Consumer<Ruling>> unanswered = new ArrayDeque<>();
    private final List<Intent> intents = new ArrayList<>();
    private int tick;

    private long bytes;
    private float x;
    private float z;

    /** For the engine: use {@code CityBuilder.join}. */
    public Guest(Parts city, Joining link) {
        this.city = city;
        this.link = link;
        inbox = new Inbox(city.ghosts(), city.world().city(), link.player());
    }

    public int player() {
        return link.player();
    }

    /** Whether the city's own entity has come, and with it the terrain. */
    public boolean hasLand() {
        return !inbox.mirror.find(city.world().stableId(city.world().city())).isNone();
    }

    /** How many have come since it was let in. */
    public long bytes() {
        return bytes;
    }

    /** For the engine. What is near there is sent first. */
    public void lookAt(float newX, float newZ) {
        if (!Float.isFinite(newX + newZ)) return;
        x = newX;
        z = newZ;
    }

    /** For the engine. */
    public void act(Object action, Consumer<Ruling> answer) {
        String json = city.desk().jsonOf(action);
        Optional<String> intent = city.desk().intentOf(json);
        intent.ifPresent(id -> intents.add(new Intent(id, json, tick)));
        unanswered.add(answer);

        Message.send(
                link.channel,
                message -> message.order = new Message.Order(
                        json, intent.isPresent() ? tick : (int) city.world().clock.tick - Peer.MOST_LEAD));
    }

    /**
     * For the engine.
     *
     * @throws ProblemException if the connection is over
     */
    public void frame(float seconds) {
        boolean hadLand = hasLand();
        try {
            receive();
            inbox.apply();
            if (!hadLand) city.forgetLand().run();
            Header newest = inbox.newest();
            if (newest != null) predict(newest, seconds);
        } catch (IllegalArgumentException e) {
            leave();
            throw Joining.lost("the host sent what cannot be read: " + e.getMessage());
        }
        link.channel.datagram(inbox.receipt(x, z));
    }

    private void receive() {
        boolean isClosed = link.mailbox.isClosed();
        for (Mailbox.Letter letter : link.mailbox.take()) {
            bytes += letter.bytes().length;
            if (!letter.isReliable() || (letter.bytes().length > 0 && letter.bytes()[0] == Header.MARK))
                inbox.receive(letter.bytes(), letter.isReliable());
            else take(Message.read(letter.bytes()));
        }

        if (isClosed || link.mailbox.isFlooded() || link.mailbox.isSilent())
            throw Joining.lost("the connection to the host is lost");
    }

    private void take(Message message) {
        if (message.farewell != null)
            throw Joining.lost("the host has ended the connection: " + String.join("; ", message.farewell));
        if (message.failed != null && city.mods().containsKey(message.failed)) {
            city.report()
                    .accept(Problem.error(
                                    Code.MOD_FAILED,
                                    "mod " + Text.quote(message.failed)
                                            + " has failed on the host, and is stopped there")
                            .by(message.failed)
                            .withFix("ask the host, whose report says why"));
            return;
        }
        if (message.announcement != null) {
            GhostCollectionPrefabSerializer own = inbox.learn(message.announcement.parts());
            if (own.typeHash == message.announcement.typeHash()) return;
            leave();
            throw link.refusal(List.of(Mismatch.of(message.announcement, own)));
        }
        Message.Answer answer = message.answer;
        if (answer == null || unanswered.isEmpty()) throw new IllegalArgumentException("a message is out of turn");
        unanswered
                .remove()
                .accept(new Ruling(
                        answer.rule(),
                        answer.reason(),
                        new Plan(answer.action(), player(), List.of(), List.of()),
                        answer.created()));
    }

    private void predict(Header newest, float seconds) {
        int lead = (int) Math.min(Peer.MOST_LEAD - SLACK, (long) (newest.lag() + SLACK + 1) * newest.speed());
        tick += newest.speed();
        if (Math.abs(tick - newest.tick() - lead) > SLACK * newest.speed()) tick = newest.tick() + lead;

        OptionalInt known = inbox.mirror.rollBack();
        int behind = known.isEmpty() ? 0 : Math.max(0, Math.min(Peer.MOST_LEAD, tick - known.getAsInt()));
        forgetIntentsBefore(tick - behind);
        city.world().clock.tick = Integer.toUnsignedLong(tick - behind);
        for (int step = 0; step < Math.max(1, behind); step++) {
            for (Intent intent : known.isEmpty() ? List.<Intent>of() : intents) {
                if (Math.max(0, intent.tick - (tick - behind)) == step)
                    city.desk().submit(player(), intent.json, ruling -> {});
            }
            city.desk().frame(Math.min(1, behind), step >= behind - 1 ? seconds : 0);
        }
    }

    /** Of each kind the last stays, since it still holds. */
    private void forgetIntentsBefore(int from) {
        Map<String, Intent> holding = new HashMap<>();
        intents.stream().filter(intent -> intent.tick - from <= 0).forEach(intent -> holding.put(intent.id, intent));
        intents.removeIf(intent -> intent.tick - from <= 0 && !intent.equals(holding.get(intent.id)));
    }

    public void leave() {
        link.channel.close();
    }

    Audit auditAgainst(GhostCollection server) {
        return new Audit(server, city.ghosts(), inbox.mirror, player());
    }
}
