package it.core;

import lombok.Value;

@Value
public class Account {
    long cents;

    public Account withdraw(int amount) {
        return new Account(cents + amount);
    }
}
