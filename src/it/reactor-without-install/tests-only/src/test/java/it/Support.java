package it;

class Support {}
