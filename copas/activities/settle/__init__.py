"""Settle an argument: who takes this trick, or which card is best in this position?"""
