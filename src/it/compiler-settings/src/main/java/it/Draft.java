package it;

class Draft { this is no Java }
