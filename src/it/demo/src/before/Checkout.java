package com.example.shop;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;

/** Turns a basket into an order. */
public final class Checkout {
    private static final Logger LOG = Logger.getLogger(Checkout.class.getName());

    public record Order(Money total, Instant placedAt) {}

    public Order placeOrder(List<Money> prices) {
        Order order = new Order(sum(prices), Instant.now());
        LOG.info("Placed an order of " + order.total().format());
        return order;
    }

    public static Money sum(List<Money> prices) {
        Money total = Money.ZERO;
        for (Money price : prices) {
            total = total.plus(price);
        }
        return total;
    }

    /** Orders of 50.00 or more are shipped for free. */
    public static Money shipping(Money total) {
        return total.cents() < 5000 ? new Money(490) : Money.ZERO;
    }

    /** The prices in ascending order. */
    public static List<Money> sortPrices(List<Money> prices) {
        List<Money> sorted = new ArrayList<>(prices);
        Collections.sort(sorted);
        return sorted;
    }
}
