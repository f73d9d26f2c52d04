package dev.borough.host.game.net;

import dev.borough.host.game.action.Desk;
import dev.borough.host.ghost.GhostCollectionPrefabSerializer;
import dev.borough.host.ghost.Outbox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** On the host: one guest. Its player's number is the host's to give, and no message of its own has one. */
final class Peer implements Outbox.Post {
    private static final int ROOM = 512;
    private static final int ORDERS_A_FRAME = 4;
    private static final int MOST_ORDER_LENGTH = 8192;

    /** A guest sends one in each of its frames. */
    private static final int MOST_RECEIPTS = ROOM / 2;

    /** How many frames in a row it may send that many, as it may once after the host has stalled. */
    private static final int MOST_FULL_FRAMES = 3;

    /** An intent is held for at most this many ticks. */
    static final int MOST_LEAD = 64;

    final Mailbox mailbox = new Mailbox(ROOM);
    final Channel channel;

    /** 0 until it has been welcomed. */
    int player;

    /** Of its pass. Empty until it has been welcomed. */
    String digest = "";

    boolean isGone;

    @Nullable
    Outbox outbox;

    private final Deque<Message.Order> orders = new ArrayDeque<>();
    private int fullFrames;
    private List<String> knownFailures = List.of();

    Peer(Channel channel) {
        this.channel = channel;
    }

    /** @throws IllegalArgumentException with the reason, if the guest is to be dropped */
    void read(Consumer<Message.Hello> greeter) {
        List<Mailbox.Letter> letters = mailbox.take();
        fullFrames = letters.size() >= MOST_RECEIPTS ? fullFrames + 1 : 0;
        if (mailbox.isFlooded() || fullFrames > MOST_FULL_FRAMES || orders.size() > ROOM)
            throw new IllegalArgumentException("it sent too much");
        if (mailbox.isSilent()) throw new IllegalArgumentException("nothing has come from it for too long");
        for (Mailbox.Letter letter : letters) {
            Message message = letter.isReliable() ? Message.read(letter.bytes()) : null;
            if (outbox != null && message == null) outbox.receive(letter.bytes());
            else if (outbox != null && message != null && message.order != null) take(message.order);
            else if (outbox == null && message != null && message.hello != null) greeter.accept(message.hello);
            else throw new IllegalArgumentException("a message is out of turn");
        }
    }

    private void take(Message.Order order) {
        if (order.action().length() > MOST_ORDER_LENGTH) throw new IllegalArgumentException("an action is too long");
        orders.add(order);
    }

    boolean hasOrders() {
        return !orders.isEmpty();
    }

    /** Only the mods are named, since what they threw may hold what is not this guest's to see. */
    void tellOf(List<String> failed) {
        if (failed.equals(knownFailures)) return;
        for (String mod : failed) {
            if (!knownFailures.contains(mod)) Message.send(channel, message -> message.failed = mod);
        }
        knownFailures = failed;
    }

    /** Hands over the orders that are due in a frame that runs some ticks from this one on. */
    void act(Desk desk, int tick, int ticks) {
        for (int i = 0; i < ORDERS_A_FRAME && !orders.isEmpty(); i++) {
            int early = orders.getFirst().tick() - tick;
            if (ticks > 0 && early >= ticks && early <= MOST_LEAD) return;
            desk.submit(
                    player,
                    orders.removeFirst().action(),
                    ruling -> Message.send(
                            channel,
                            message -> message.answer = new Message.Answer(
                                    ruling.rule(),
                                    ruling.reason(),
                                    ruling.plan().action(),
                                    ruling.created())));
        }
    }

    @Override
    public void datagram(byte[] packet) {
        channel.datagram(packet);
    }

    @Override
    public void reliable(byte[] packet) {
        channel.reliable(packet);
    }

    @Override
    public void announce(GhostCollectionPrefabSerializer serializer) {
        Message.send(
                channel,
                message -> message.announcement =
                        new Message.Announcement(serializer.parts, serializer.typeHash, serializer.describe()));
    }
}
