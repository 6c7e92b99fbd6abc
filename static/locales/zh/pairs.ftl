pair-removed = 两人的战绩和让子级别
pairs-restored = 两人对战记录：{ $count }份。
